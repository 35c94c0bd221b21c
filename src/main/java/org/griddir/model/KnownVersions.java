package org.griddir.model;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The newest version of each grid that a reader has had. A directory gives it none older, and adds what it gives. */
public final class KnownVersions {
    private final Map<String, GridVersion> versions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private Predicate<String> savedCopies = grid -> false;

    public Optional<GridVersion> of(String grid) {
        return Optional.ofNullable(versions.get(grid));
    }

    public void put(String grid, GridVersion version) {
        versions.put(grid, version);
    }

    /** Whether the reader has a copy of the grid that it can use while a change is unfinished. */
    public boolean hasSavedCopy(String grid) {
        return savedCopies.test(grid);
    }

    public void setSavedCopies(Predicate<String> savedCopies) {
        this.savedCopies = savedCopies;
    }
}
