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

    static List<Setting> properties(AttributeValues entry, AttributeType type) {
        List<Setting> settings = new ArrayList<>();
        for (RawValue value : entry.all(type)) {
            try {
                String[] sides = sides(value, "key=value");
                settings.add(property(sides[0].trim(), sides[1], entry.origin(type, value)));
                warnOfStraySpace(value, sides[0], sides[1], entry.problems());
            } catch (Failure failure) {
                entry.problems().error("syntax", value.place(), failure.getMessage());
            }
        }
        return settings;
    }

    static List<Variable> variables(AttributeValues entry) {
        List<Variable> variables = new ArrayList<>();
        for (RawValue value : entry.all(AttributeType.ENV)) {
            try {
                String[] sides = sides(value, "NAME=value");
                variables.add(variable(sides[0], sides[1], entry.origin(AttributeType.ENV, value)));
            } catch (Failure failure) {
                entry.problems().error("syntax", value.place(), failure.getMessage());
            }
        }
        return variables;
    }

    /** The line that reads back as the setting. */
    static String line(Setting setting) {
        boolean readsAsFile =
                setting.file().isEmpty() && Catalog.fileIn(setting.key()).isPresent();
        if (setting.key().contains("=") || readsAsFile) {
            throw Failure.wrong(setting.origin().place() + ": the key " + Quotes.of(setting.key())
                    + " cannot be written as FILE.xml:key=value. Keep it in local-dir");
        }
        String assignment = setting.key() + "=" + setting.value();
        return setting.file().isPresent() ? setting.file().get() + ":" + assignment : assignment;
    }

    private static void warnOfStraySpace(RawValue line, String key, String value, Problems problems) {
        String where;
        if (!line.exact() && !value.isBlank() && !value.stripTrailing().equals(value)) {
            where = "at the end of this line";
        } else if (key.endsWith(" ") && value.startsWith(" ")) {
            where = "after the =";
        } else {
            return;
        }
        problems.warning(
                "stray-blank",
                line.place(),
                "the space " + where + " is part of the value of " + Quotes.of(key.trim())
                        + ". Remove it, unless Hadoop should see it");
    }

    private static String[] sides(RawValue value, String form) {
        String[] sides = value.text().split("=", 2);
        if (sides.length < 2) {
            throw Failure.wrong(value.name() + " " + Quotes.of(leadingName(value.text())) + " has no =. Write " + form);
        }
        return sides;
    }

    /** Whatever follows a space or a colon may be the value. */
    private static String leadingName(String text) {
        int keyStart = Catalog.fileIn(text).map(file -> file.length() + 1).orElse(0);
        String withoutValue =
                text.substring(0, keyStart) + text.substring(keyStart).split(":", 2)[0];
        return withoutValue.split("\\s", 2)[0];
    }

    private static Setting property(String name, String value, Origin origin) {
        Optional<String> file = Catalog.fileIn(name);
        String key = file.isPresent() ? FileKeys.keyIn(name, file.get()) : name;
        if (key.isEmpty()) {
            throw Failure.wrong("this property has no key before its =. Write key=value");
        }
        file.ifPresent(ConfigFileReader::requirePlainName);
        return new Setting(file, key, value, false, origin);
    }

    private static Variable variable(String name, String value, Origin origin) {
        if (!Variable.isName(name)) {
            throw Failure.wrong(Quotes.of(name) + " is no variable name, which has only letters, digits and _, and no"
                    + " digit first. Write NAME=value, with no \"export\" and no space before the =");
        }
        return new Variable(name, value, origin);
    }
}
