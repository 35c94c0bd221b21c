package org.griddir.client;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.resolve.ClientConfig;
import org.griddir.settings.Option;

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

    Invocation invocation() {
        ToolArguments arguments = ToolArguments.of(words);
        List<String> paths = paths(arguments.own());
        List<String> grids = GridPath.gridsIn(words);
        String home = target.grid().isPresent() || grids.isEmpty()
                ? target.gridOr(client.settings(), "in a path, as in red:/data, or with -grid")
                : Placement.choose(client, candidates(paths, grids), grids);
        ClientConfig config = client.config(home, target.jobMaster());
        Routes routes = client.routes(config, grids);
        JobCall.requireJobMaster(config, arguments);
        Placement.notePlainPaths(client, target, home, paths);
        List<String> rewritten = routes.rewrite(routes.crossesVersions() ? keepingChecksums(arguments) : words);
        return client.install(routes.config(), grids).hadoop("distcp", rewritten);
    }

    /** The destination's grid, then the others; but last those that run no jobs. */
    private List<String> candidates(List<String> paths, List<String> grids) {
        String destination = paths.isEmpty() ? "" : paths.get(paths.size() - 1);
        Optional<String> first = destination.contains(":/")
                ? GridPath.parse(destination).map(GridPath::grid)
                : client.settings().get(Option.GRID);
        return Stream.concat(first.stream(), grids.stream())
                .sorted(Comparator.comparing(grid ->
                        client.fileSystem(grid).config().grid().jobMasters().isEmpty()))
                .toList();
    }

    private static List<String> paths(List<String> own) {
        List<String> paths = new ArrayList<>();
        for (int i = 0; i < own.size(); i += 1 + VALUES.getOrDefault(own.get(i), 0)) {
            if (!own.get(i).startsWith("-")) {
                paths.add(own.get(i));
            }
        }
        return paths;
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
