package org.griddir.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.model.Names;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** Reads griddir.conf: {@code key = value} lines, and comments that start with {@code #}. */
final class SettingsFile {
    // A # inside a value, as in a DN or a path, has no blank before it, or else the value is in quotes.
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");
    private static final Pattern QUOTED = Pattern.compile("[^=#]*=\\s*(?:\"([^\"]*)\"|'([^']*)')\\s*(?:#.*)?");

    private SettingsFile() {}

    static Map<String, String> read(Path file) {
        try {
            return parse(file.toString(), Files.readString(file));
        } catch (IOException e) {
            throw Failure.cannot("read the settings in " + file, e);
        }
    }

    private static Map<String, String> parse(String source, String text) {
        Map<String, String> values = new TreeMap<>();
        Problems problems = new Problems();
        List<String> lines = text.replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!withoutComment(lines.get(i)).isEmpty()) {
                add(lines.get(i), new Place(source, i + 1), values, problems);
            }
        }
        problems.throwIfErrors();
        return values;
    }

    private static void add(String line, Place place, Map<String, String> values, Problems problems) {
        String[] parts = withoutComment(line).split("=", 2);
        String key = parts[0].strip().toLowerCase(Locale.ROOT);
        if (parts.length < 2 || key.contains(":") || key.contains(" ")) {
            problems.error("settings", place, "write each setting as: key = value");
        } else if (!Option.allNames().contains(key)) {
            problems.error(
                    "settings",
                    place,
                    "there is no setting \"" + key + "\"." + Names.didYouMean(key, Option.allNames()));
        } else {
            Matcher quoted = QUOTED.matcher(line);
            String value = quoted.matches() ? quoted.replaceFirst("$1$2") : parts[1].strip();
            String earlier = values.put(key, value);
            if (earlier != null && !earlier.equals(value)) {
                problems.error(
                        "settings",
                        place,
                        key + " is set twice. Keep one line; a list goes on one line, parted by blanks.");
            }
        }
    }

    private static String withoutComment(String line) {
        return COMMENT.matcher(line).replaceFirst("").strip();
    }
}
