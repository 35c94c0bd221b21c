package org.griddir.check;

import java.util.regex.Pattern;
import org.griddir.hadoop.Secrets;
import org.griddir.model.Problems;

/** Whoever can read the grid can read what stands in it. No finding here holds a value. */
final class SecretRules {
    private static final String EXPOSED = ", which everyone who can read the grid can read. ";
    private static final Pattern XML_PROPERTY =
            Pattern.compile("<name>\\s*([^<\\s]+)\\s*</name>\\s*<value>([^<]*)</value>");

    private SecretRules() {}

    static void inProperties(Declared declared, Problems problems) {
        declared.settings()
                .filter(setting -> !setting.typed() && Secrets.inProperty(setting.key(), setting.value()))
                .forEach(
                        setting -> problems.warning(
                                "secret",
                                setting.origin().place(),
                                setting.key() + " holds a secret" + EXPOSED
                                        + "Move it to each host's local-dir, or to a credential provider (hadoop.security.credential.provider.path)."));
    }

    static void inVariables(Declared declared, Problems problems) {
        declared.variables()
                .filter(variable -> Secrets.inVariable(variable.name(), variable.value()))
                .forEach(variable -> problems.warning(
                        "secret",
                        variable.origin().place(),
                        "variable " + variable.name() + " holds a secret" + EXPOSED
                                + "Move it to each host's local-dir."));
    }

    static void inFiles(Declared declared, Problems problems) {
        declared.files()
                .filter(file -> Secrets.isSecretFile(file.name())
                        || holdsSecret(file.content().text()))
                .forEach(file -> problems.warning(
                        "secret",
                        file.origin().place(),
                        "file " + file.name() + " holds a secret" + EXPOSED + "Move it to each host's local-dir."));
    }

    private static boolean holdsSecret(String text) {
        return text.contains("PRIVATE KEY-----")
                || XML_PROPERTY
                        .matcher(text)
                        .results()
                        .anyMatch(found -> Secrets.inProperty(found.group(1), found.group(2)))
                || text.lines()
                        .anyMatch(line -> !line.strip().startsWith("#")
                                && !Secrets.shownText(line).equals(line));
    }
}
