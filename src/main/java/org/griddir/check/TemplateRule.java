package org.griddir.check;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Variable;
import org.griddir.secret.Secrets;

/** Marks that Jinja, ERB, Ambari or a build tool should have filled in. */
final class TemplateRule {
    private static final Pattern MARK = Pattern.compile(
            "\\{\\{[ -]{0,9}[A-Za-z_][^{}]{0,200}}}|\\{%[^%]{1,200}%}|<%[^%]{1,200}%>|%HOSTGROUP::[\\w-]{1,200}%|@@\\w{1,200}@@");

    /** A NodeManager fills these in when it starts a container. */
    private static final Pattern CONTAINER_VARIABLE = Pattern.compile("\\{\\{[A-Z_][A-Z0-9_]*}}");

    private static final Pattern FOR_CONTAINERS = Pattern.compile("(?i).*(class-?path|librarypath|env|opts|options).*");

    private TemplateRule() {}

    static void check(Configuration configuration, Problems problems) {
        for (Property property : configuration.properties()) {
            check(property.key(), property.value(), property.origin().place(), problems);
        }
        for (Variable variable : configuration.variables()) {
            String shown = Secrets.shown(variable.name(), variable.value());
            check(variable.name(), shown, variable.origin().place(), problems);
        }
    }

    private static void check(String name, String text, Place place, Problems problems) {
        Optional<String> mark = markIn(name, text);
        if (mark.isPresent()) {
            problems.warning(
                    "template",
                    place,
                    name + " holds " + mark.get() + ", a template's mark that nothing fills in. Write the value out.");
        }
    }

    static Optional<String> markIn(String name, String text) {
        Matcher mark = MARK.matcher(text);
        while (mark.find()) {
            if (!CONTAINER_VARIABLE.matcher(mark.group()).matches()
                    || !FOR_CONTAINERS.matcher(name).matches()) {
                return Optional.of(mark.group());
            }
        }
        return Optional.empty();
    }
}
