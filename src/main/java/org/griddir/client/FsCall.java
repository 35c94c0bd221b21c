package org.griddir.client;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.settings.Option;

/** {@code fs}: Hadoop's file system shell, with paths on any grid. */
record FsCall(Client client, Target target, List<String> words) {
    private static final Set<String> WITH_LOCAL_PATHS = Set.of(
            "-appendToFile",
            "-copyFromLocal",
            "-copyToLocal",
            "-get",
            "-getmerge",
            "-moveFromLocal",
            "-moveToLocal",
            "-put");

    Invocation invocation() {
        List<String> grids = GridPath.gridsIn(words);
        String home = target.grid().isPresent() || grids.isEmpty()
                ? target.gridOr(client.settings(), "in a path, as in red:/tmp, or with -grid")
                : Placement.choose(client, candidates(grids), grids);
        Placement.notePlainPaths(client, target, home, pathsOnGrids());
        Routes routes = client.routes(client.config(home, target.jobMaster()), grids);
        List<String> arguments = routes.rewrite(words);
        return client.install(routes.config(), grids).hadoop("fs", arguments);
    }

    /** The user's usual grid comes first where a path names none, so that such a path means what it always does. */
    private List<String> candidates(List<String> grids) {
        boolean mixed = pathsOnGrids().stream().anyMatch(path -> !path.contains(":/"));
        return Stream.concat(client.settings().get(Option.GRID).filter(usual -> mixed).stream(), grids.stream())
                .toList();
    }

    /** The operands, some of which may be no paths at all, like the mode of {@code -chmod}. */
    private List<String> pathsOnGrids() {
        List<String> own = ToolArguments.of(words).own();
        return own.stream().limit(1).anyMatch(WITH_LOCAL_PATHS::contains)
                ? List.of()
                : own.stream().filter(word -> !word.startsWith("-")).toList();
    }
}
