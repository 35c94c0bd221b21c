package org.griddir.model;

import java.util.Locale;

/** One finding about a grid. The rule's name is stable; the message says what is wrong and how to fix it. */
public record Problem(Severity severity, String rule, Place place, String message) {
    public enum Severity {
        ERROR,
        WARNING;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Problem error(String rule, Place place, String message) {
        return new Problem(Severity.ERROR, rule, place, message);
    }

    public static Problem warning(String rule, Place place, String message) {
        return new Problem(Severity.WARNING, rule, place, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return place + ": " + severity.label() + "[" + rule + "]: " + message;
    }
}
