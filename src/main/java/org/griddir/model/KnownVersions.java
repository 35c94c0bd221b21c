package org.griddir.model;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The newest version of each grid that a reader has had. A directory gives it none older, and adds what it gives. */
public final class KnownVersions {
    private final Map<String, GridVersion> versions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public Optional<GridVersion> of(String grid) {
        return Optional.ofNullable(versions.get(grid));
    }

    public void put(String grid, GridVersion version) {
        versions.put(grid, version);
    }
}
