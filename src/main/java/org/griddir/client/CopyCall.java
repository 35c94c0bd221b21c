package org.griddir.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.spi.daemon.ClientConfig;

/** {@code distcp}: a copy between any grids, which runs on the destination's where it can. */
record CopyCall(Client client, Target target, List<String> words) {
    /** DistCp's options that take values, with their number. */
    private static final Map<String, Integer> VALUES = Map.ofEntries(
            Map.entry("-bandwidth", 1),
            Map.entry("-blocksperchunk", 1),
            Map.entry("-copybuffersize", 1),
            Map.entry("-diff", 2),
            Map.entry("-f", 1),
            Map.entry("-filelimit", 1),
            Map.entry("-filters", 1),
            Map.entry("-log", 1),
            Map.entry("-m", 1),
            Map.entry("-mapredSslConf", 1),
            Map.entry("-numListstatusThreads", 1),
            Map.entry("-rdiff", 2),
            Map.entry("-sizelimit", 1),
            Map.entry("-strategy", 1),
            Map.entry("-tmp", 1),
            Map.entry("-xtrack", 1));

    /** The options whose value is a path on the default file system. */
    private static final Set<String> PATH_OPTIONS = Set.of("-log", "-tmp", "-xtrack");

    Invocation invocation() {
        ToolArguments arguments = ToolArguments.of(words);
        List<String> operands = operands(arguments.own());
        List<String> grids = GridPath.gridsIn(words);
        Optional<String> plainPath = plainPath(arguments.own(), operands);
        Routes routes = new Placement(client, target, arguments, grids).routes(plainPath, candidates(operands, grids));
        ClientConfig config = routes.config();
        if (plainPath.isPresent() && config.grid().jobMasters().isEmpty() && !arguments.addressesAJobMaster()) {
            throw Failure.wrong(plainPath.get() + " names no grid, so the copy must run on "
                    + config.grid().name() + ", which runs no jobs. Write each path as GRID:/path.");
        }
        JobCall.requireJobMaster(config, arguments);
        List<String> rewritten = routes.rewrite(routes.crossesVersions() ? keepingChecksums(arguments) : words);
        // A grid with no file system may stage its jobs on a shared mount, and no path of this call can land there.
        boolean stagesLocally = plainPath.isEmpty() && !new GridFileSystem(config).hasRoot();
        ClientDir dir = stagesLocally ? client.installUnguarded(config, grids) : client.install(config, grids);
        return dir.hadoop("distcp", rewritten);
    }

    /** The destination's grid, then the others; but last those that run no jobs. */
    private List<String> candidates(List<String> operands, List<String> grids) {
        String destination = operands.isEmpty() ? "" : operands.get(operands.size() - 1);
        return Stream.concat(GridPath.parse(destination).map(GridPath::grid).stream(), grids.stream())
                .sorted(Comparator.comparing(grid ->
                        client.fileSystem(grid).config().grid().jobMasters().isEmpty()))
                .toList();
    }

    private static Optional<String> plainPath(List<String> own, List<String> operands) {
        if (own.contains("-f")) {
            return Optional.of("a plain path in the list of -f");
        }
        List<String> paths = new ArrayList<>(operands);
        for (int i = 1; i < own.size(); i++) {
            if (PATH_OPTIONS.contains(own.get(i - 1))) {
                paths.add(own.get(i));
            }
        }
        return GridPath.firstPlain(paths);
    }

    private static List<String> operands(List<String> own) {
        List<String> operands = new ArrayList<>();
        for (int i = 0; i < own.size(); i += 1 + VALUES.getOrDefault(own.get(i), 0)) {
            if (!own.get(i).startsWith("-")) {
                operands.add(own.get(i));
            }
        }
        return operands;
    }

    // The versions differ in block size and checksum type, and a copy can be verified only if it keeps both.
    private static List<String> keepingChecksums(ToolArguments arguments) {
        List<String> own = new ArrayList<>(arguments.own());
        if (!own.contains("-skipcrccheck") && !own.contains("-p")) {
            String kept = own.stream()
                    .filter(word -> word.startsWith("-p"))
                    .findFirst()
                    .orElse("-p");
            own.remove(kept);
            own.add(0, kept.replaceAll("[bc]", "") + "bc");
        }
        return new ToolArguments(arguments.generic(), own).words();
    }
}
