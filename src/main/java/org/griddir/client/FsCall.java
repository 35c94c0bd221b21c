package org.griddir.client;

import java.util.List;
import java.util.Optional;
import org.griddir.hadoop.FsShellSyntax;
import org.griddir.hadoop.ToolArguments;

/** {@code fs}: Hadoop's file system shell, with paths on any grid. */
record FsCall(Client client, Target target, List<String> words) {
    Invocation invocation() {
        ToolArguments arguments = ToolArguments.of(words);
        List<String> grids = GridPath.gridsIn(words);
        Optional<String> plainPath = GridPath.firstPlain(FsShellSyntax.paths(arguments.own()));
        GridAccess access = new HomeGridChoice(client, target, arguments, grids).choose(plainPath, grids);
        List<String> rewritten = access.rewrite(words);
        return client.install(access.config(), grids).hadoop("fs", rewritten);
    }
}
