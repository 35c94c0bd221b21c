package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.hadoop.Keys;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/**
 * The words that a key takes.
 *
 * @param key in any spelling
 * @param takesOthers whether a site can plug in its own, so that only a near miss of a known word is an error
 */
public record KeyChoice(String key, List<String> words, boolean takesOthers) {
    public static final List<String> HTTP_POLICIES = List.of("HTTP_ONLY", "HTTPS_ONLY", "HTTP_AND_HTTPS");
    public static final List<String> PROTECTIONS = List.of("authentication", "integrity", "privacy");

    public static KeyChoice oneOf(String key, List<String> words) {
        return new KeyChoice(key, words, false);
    }

    public static KeyChoice plugIn(String key, List<String> knownNames) {
        return new KeyChoice(key, knownNames, true);
    }

    public void check(Value value, Problems problems) {
        if (!value.key().equals(Keys.spell(key, value.version()))) {
            return;
        }
        if (takesOthers) {
            Optional<String> meant = meantBy(value.trimmed());
            if (meant.isPresent()) {
                problems.error(
                        "value-type",
                        value.place(),
                        "Hadoop finds nothing for " + value + ". Write " + meant.get() + ".");
            }
        } else if (Keys.known(value.version()).contains(value.key())
                && !value.items().stream().allMatch(this::isWord)) {
            problems.error(
                    "value-type",
                    value.place(),
                    "Hadoop fails on " + value + ". It must be one of " + String.join(", ", words) + ".");
        }
    }

    private boolean isWord(String item) {
        return words.stream().anyMatch(item::equalsIgnoreCase);
    }

    private Optional<String> meantBy(String name) {
        if (name.isEmpty() || words.contains(name)) {
            return Optional.empty();
        }
        Optional<String> near = Names.nearest(name, words);
        if (near.isPresent()) {
            return near;
        }
        for (String word : words) {
            String simpleName = word.substring(word.lastIndexOf('.') + 1);
            if (simpleName.regionMatches(true, 0, name, 0, name.length())) {
                return Optional.of(word);
            }
        }
        return Optional.empty();
    }
}
