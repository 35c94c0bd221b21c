package org.griddir.model;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a host sizes its tasks from its hardware. */
public enum TuningPolicy {
    BALANCED,
    DENSE,
    OFF;

    public static Optional<TuningPolicy> named(String name) {
        return Stream.of(values())
                .filter(policy -> policy.label().equalsIgnoreCase(name))
                .findFirst();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
