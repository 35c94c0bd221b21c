package org.griddir.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.DistCpSyntax;
import org.griddir.hadoop.ToolArguments;
import org.griddir.model.Failure;
import org.griddir.spi.daemon.ClientConfig;

/** {@code distcp}: a copy between any grids, which runs on the destination's where it can. */
record DistCpCall(Client client, Target target, List<String> words) {
    Invocation invocation() {
        ToolArguments arguments = ToolArguments.of(words);
        List<String> grids = GridPath.gridsIn(words);
        Optional<String> plainPath = plainPathIn(arguments.own());
        GridAccess access = new HomeGridChoice(client, target, arguments, grids)
                .choose(plainPath, candidates(arguments.own(), grids));
        ClientConfig config = access.config();
        if (plainPath.isPresent() && config.grid().jobMasters().isEmpty() && !arguments.addressesAJobMaster()) {
            throw Failure.wrong(plainPath.get() + " names no grid, so the copy must run on "
                    + config.grid().name() + ", which runs no jobs. Write each path as GRID:/path.");
        }
        JobCall.requireJobMaster(config, arguments);
        if (access.checksumsDiffer()) {
            arguments = new ToolArguments(arguments.generic(), DistCpSyntax.preservingChecksums(arguments.own()));
        }
        List<String> rewritten = access.rewrite(arguments.words());
        // A grid with no file system may stage its jobs on a shared mount, and no path of this call can land there.
        if (plainPath.isEmpty() && !new GridFileSystem(config).exists()) {
            return client.installUnguarded(config, grids).hadoop("distcp", rewritten);
        }
        return client.install(config, grids).hadoop("distcp", rewritten);
    }

    /** The destination's grid, then the others; but those that run no jobs come last. */
    private List<String> candidates(List<String> own, List<String> grids) {
        List<String> operands = DistCpSyntax.operands(own);
        List<String> candidates = new ArrayList<>();
        if (!operands.isEmpty()) {
            candidates.addAll(GridPath.gridsIn(operands.subList(operands.size() - 1, operands.size())));
        }
        candidates.addAll(grids);
        candidates.sort(Comparator.comparing(grid -> client.jobMasterNames(grid).isEmpty()));
        return candidates;
    }

    private static Optional<String> plainPathIn(List<String> own) {
        if (DistCpSyntax.readsSourceList(own)) {
            return Optional.of("a plain path in the list of -f");
        }
        return GridPath.firstPlain(DistCpSyntax.paths(own));
    }
}
