package org.griddir.client;

import java.util.List;
import org.griddir.hadoop.FsShellSyntax;

/** {@code fs}: Hadoop's file system shell, with paths on any grid. */
record FsCall(Client client, Target target, List<String> words) {
    Invocation invocation() {
        ToolArguments arguments = ToolArguments.of(words);
        List<String> grids = GridPath.gridsIn(words);
        Routes routes = new Placement(client, target, arguments, grids)
                .routes(GridPath.firstPlain(FsShellSyntax.paths(arguments.own())), grids);
        List<String> rewritten = routes.rewrite(words);
        return client.install(routes.config(), grids).hadoop("fs", rewritten);
    }
}
