package org.griddir.resolve;

/** Where a value can come from, lowest first. */
public enum Layer {
    TUNED,
    DERIVED,
    GRID,
    PUBLISHED,
    GROUP,
    CLIENT,
    LOCAL
}
