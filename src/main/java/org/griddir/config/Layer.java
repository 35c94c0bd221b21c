package org.griddir.config;

/** Where a value can come from, lowest first. */
public enum Layer {
    TUNED,
    DERIVED,
    GRID,
    PUBLISHED,
    GROUP,
    CLIENT,
    LOCAL;

    /** Whether a person wrote its values. */
    public boolean isWritten() {
        return this != TUNED && this != DERIVED;
    }
}
