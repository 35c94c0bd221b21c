package org.griddir.resolve;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.ClientConfig;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.resolve.MasterGroups;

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
        return new HostResolver(
                        mastersOf(grid, grid::hosts),
                        grid.groupsOf(host),
                        host.toLowerCase(Locale.ROOT),
                        machine,
                        problems)
                .resolve();
    }

    /** For a client of the named job master; with no name, of the grid's only one, or of none if it has several. */
    public static ClientConfig forClient(Grid grid, Optional<String> jobMaster) {
        Problems problems = new Problems();
        ClientConfig config = ClientResolver.resolve(mastersOf(grid, grid::hosts), jobMaster, problems);
        problems.throwIfErrors();
        return config;
    }

    static MasterGroups mastersOf(Grid grid, Supplier<HostSet> allHosts) {
        return new MasterGroups(grid, Catalog.layout(HadoopVersion.of(grid)), allHosts);
    }
}
