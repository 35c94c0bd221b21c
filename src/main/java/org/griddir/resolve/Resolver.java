package org.griddir.resolve;

import java.util.Optional;
import org.griddir.model.Grid;
import org.griddir.model.Problems;

/** From a grid to what one host or client gets. What cannot be resolved is a {@link Failure} that lists its problems. */
public final class Resolver {
    private Resolver() {}

    public static HostConfig resolve(Grid grid, String host, Machine machine) {
        Problems problems = new Problems();
        HostConfig config = resolve(grid, host, machine, problems);
        problems.throwIfErrors();
        return config;
    }

    /** Resolves as much as it can, and adds what it cannot to the problems. */
    public static HostConfig resolve(Grid grid, String host, Machine machine, Problems problems) {
        throw new UnsupportedOperationException();
    }

    /** For a client of the named job master; with no name, of the grid's only one, or of none if it has several. */
    public static ClientConfig forClient(Grid grid, Optional<String> jobMaster) {
        throw new UnsupportedOperationException();
    }
}
