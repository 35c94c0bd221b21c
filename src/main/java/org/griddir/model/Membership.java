package org.griddir.model;

import java.util.List;

/**
 * A host, by the name under which a grid lists it, and that grid.
 *
 * @param otherGrids those that were seen to list the host too
 */
public record Membership(Grid grid, String host, List<String> otherGrids) {
    public Membership(Grid grid, String host) {
        this(grid, host, List.of());
    }
}
