package org.griddir.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Property;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** The <code>${...}</code> in values. One that names no key may name a system property, and so is no fault as such. */
final class ReferenceRules {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");
    private static final Pattern SYSTEM_PROPERTY = Pattern.compile(
            "(user|java|os|file|path|line)\\..*|hadoop\\.(home|log|id|root)\\..*|yarn\\.(home|log|id)\\..*");
    private static final List<String> GRIDDIRS_OWN = List.of("griddir.hostname", "griddir.grid", "griddir.conf.dir");

    private ReferenceRules() {}

    static void cycles(Conf conf, Problems problems) {
        for (Property property : conf.all()) {
            if (property.value().contains("${")
                    && !SYSTEM_PROPERTY.matcher(property.key()).matches()
                    && leadsTo(property.key(), property.value(), conf, new HashSet<>())) {
                problems.error(
                        "reference",
                        property.origin().place(),
                        property.key()
                                + " refers to itself, at once or through other keys, so Hadoop can never fill it in. Write the whole value out.");
            }
        }
    }

    private static boolean leadsTo(String key, String text, Conf conf, Set<String> seen) {
        return namesIn(text)
                .filter(seen::add)
                .anyMatch(name -> name.equals(key)
                        || conf.asWritten(name)
                                .filter(next -> leadsTo(key, next, conf, seen))
                                .isPresent());
    }

    static void unfilled(Conf conf, Problems problems) {
        for (Property property : conf.all()) {
            namesIn(property.value())
                    .filter(name -> !conf.has(name) && !GRIDDIRS_OWN.contains(name))
                    .forEach(name -> advice(name, conf)
                            .ifPresent(advice -> problems.warning(
                                    "reference",
                                    property.origin().place(),
                                    "nothing fills in ${" + name + "} in " + property.key() + ", so it stays as it is. "
                                            + advice)));
        }
    }

    private static Optional<String> advice(String name, Conf conf) {
        if (name.startsWith("env.")) {
            return Optional.of("Hadoop " + conf.version() + " does not read the environment.")
                    .filter(advice -> !HadoopFeature.ENVIRONMENT_REFERENCES.isIn(conf.version()));
        }
        if (name.startsWith("griddir.")) {
            return Optional.of("griddir fills in " + String.join(", ", GRIDDIRS_OWN) + ".");
        }
        List<String> known = Stream.concat(
                        Stream.of("hadoop.tmp.dir", "user.name"),
                        conf.all().stream().map(Property::key))
                .toList();
        return SYSTEM_PROPERTY.matcher(name).matches()
                ? Optional.empty()
                : Names.nearest(name, known).map(near -> "Did you mean ${" + near + "}?");
    }

    static Stream<String> namesIn(String text) {
        return REFERENCE.matcher(text).results().map(reference -> reference.group(1));
    }
}
