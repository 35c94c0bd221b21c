package org.griddir.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.client.Client;
import org.griddir.client.ClientDir;
import org.griddir.client.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The choices that shape a client conf dir, besides its grid. */
final class ConfDirOptions {
    @Option(
            names = "-jt",
            paramLabel = "NAME",
            description = "The JobTracker or ResourceManager group, where the grid has several.")
    @Nullable
    String jobMaster;

    @Option(
            names = "--also",
            paramLabel = "GRID",
            split = ",",
            description = "Make this grid's files reachable too. Repeatable.")
    List<String> otherGrids = new ArrayList<>();

    ClientDir confDir(Client client, @Nullable String grid) {
        return client.confDir(new Target(Optional.ofNullable(grid), Optional.ofNullable(jobMaster)), otherGrids);
    }
}
