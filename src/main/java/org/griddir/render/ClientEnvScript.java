package org.griddir.render;

import java.nio.file.Path;
import java.util.Optional;
import org.griddir.config.ConfLayout;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Origin;
import org.griddir.model.ShellWords;

/** Writes a client's hadoop-env.sh, which runs the user's own and holds nothing of the directory's but a name. */
public final class ClientEnvScript {
    private static final String BORROW = """
            # Your own env file may name its own folder, which would send the call to another grid.
            griddir_conf_dir=${HADOOP_CONF_DIR:-}
            HADOOP_CONF_DIR=%s
            if [ -r "$HADOOP_CONF_DIR/hadoop-env.sh" ]; then . "$HADOOP_CONF_DIR/hadoop-env.sh"; fi
            export HADOOP_CONF_DIR="$griddir_conf_dir"
            unset YARN_CONF_DIR
            """;

    private ClientEnvScript() {}

    public static ConfigFile of(Grid grid, Optional<Path> ownConfDir, Optional<Path> hook) {
        String script = "# Written by griddir. Make changes in your own conf dir, not here.\n"
                + EnvScript.gridLine(grid)
                + ownConfDir
                        .map(dir -> BORROW.formatted(ShellWords.quote(dir.toString())))
                        .orElse("")
                + EnvScript.JAVA_HOME
                + hook.map(EnvScript::hookLine).orElse("");
        return new ConfigFile(
                ConfLayout.ENV_SCRIPT,
                Bytes.of(script),
                Access.READABLE,
                new Origin.Rule("written for a client", grid.place()));
    }
}
