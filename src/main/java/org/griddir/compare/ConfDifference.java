package org.griddir.compare;

import java.util.Locale;
import java.util.Optional;

/**
 * One way in which a conf dir would change. Values are fit to show: secrets are hidden.
 *
 * @param key absent where a whole file is concerned
 * @param harmless why Hadoop would behave as before, if it would
 */
public record ConfDifference(
        Kind kind,
        String file,
        Optional<String> key,
        Optional<PropertyValue> before,
        Optional<PropertyValue> after,
        Optional<String> harmless) {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED;

        static Kind of(Optional<?> before, Optional<?> after) {
            if (before.isEmpty()) {
                return ADDED;
            }
            return after.isEmpty() ? REMOVED : CHANGED;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record PropertyValue(String text, boolean isFinal) {}

    /** The file, and the key if there is one. */
    public String name() {
        return key.isPresent() ? file + ": " + key.get() : file;
    }

    public boolean matters() {
        return harmless.isEmpty();
    }
}
