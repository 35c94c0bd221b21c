package org.griddir.ldif;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.model.Setting;
import org.griddir.model.Variable;
import org.griddir.service.Catalog;

/** Reads the {@code key=value} and {@code NAME=value} lines of an entry. No message shows a value: it may be secret. */
final class Assignments {

    private Assignments() {}

    static List<Setting> properties(Fields fields, AttributeType type) {
        List<Setting> settings = new ArrayList<>();
        for (RawValue value : fields.all(type)) {
            try {
                String[] sides = sides(value, "key=value");
                settings.add(property(sides[0].trim(), sides[1], fields.origin(type, value)));
                warnOfBlanks(value, sides[0], sides[1], fields.problems());
            } catch (Failure failure) {
                fields.problems().error("syntax", value.place(), failure.getMessage());
            }
        }
        return settings;
    }

    static List<Variable> variables(Fields fields) {
        List<Variable> variables = new ArrayList<>();
        for (RawValue value : fields.all(AttributeType.ENV)) {
            try {
                String[] sides = sides(value, "NAME=value");
                variables.add(variable(sides[0], sides[1], fields.origin(AttributeType.ENV, value)));
            } catch (Failure failure) {
                fields.problems().error("syntax", value.place(), failure.getMessage());
            }
        }
        return variables;
    }

    /** The line that reads back as the setting. */
    static String line(Setting setting) {
        if (setting.key().contains("=")
                || (setting.file().isEmpty() && Catalog.fileIn(setting.key()).isPresent())) {
            throw Failure.wrong(setting.origin().place() + ": the key " + Quotes.of(setting.key())
                    + " cannot be written as FILE.xml:key=value. Keep it in local-dir");
        }
        return setting.file().map(file -> file + ":").orElse("") + setting.key() + "=" + setting.value();
    }

    private static void warnOfBlanks(RawValue line, String key, String value, Problems problems) {
        boolean after =
                !line.exact() && !value.isBlank() && !value.stripTrailing().equals(value);
        if (after || (key.endsWith(" ") && value.startsWith(" "))) {
            problems.warning(
                    "stray-blank",
                    line.place(),
                    "the blank " + (after ? "at the end of this line" : "after the =") + " is part of the value of "
                            + Quotes.of(key.trim()) + ". Remove it, unless Hadoop should see it");
        }
    }

    private static String[] sides(RawValue value, String form) {
        String[] sides = value.text().split("=", 2);
        if (sides.length < 2) {
            throw Failure.wrong(value.name() + " " + Quotes.of(sides[0].split("\\s|(?<!\\.xml):", 2)[0])
                    + " has no =. Write " + form);
        }
        return sides;
    }

    private static Setting property(String name, String value, Origin origin) {

        Optional<String> file = Catalog.fileIn(name);
        String key = file.isPresent() ? name.substring(file.get().length() + 1).trim() : name;
        if (key.isEmpty()) {
            throw Failure.wrong("this property has no key before its =. Write key=value");
        }
        file.ifPresent(FileEntries::requirePlainName);
        return new Setting(file, key, value, false, origin);
    }

    private static Variable variable(String name, String value, Origin origin) {
        if (!Variable.isName(name)) {
            throw Failure.wrong(Quotes.of(name) + " is no variable name, which has only letters, digits and _, and no"
                    + " digit first. Write NAME=value, with no \"export\" and no blank before the =");
        }
        return new Variable(name, value, origin);
    }
}
