package org.griddir.spi.daemon;

import java.util.ArrayList;
import java.util.List;

/** A call of one of Hadoop's scripts, less the {@code --config DIR} that comes first among its arguments. */
public record Launch(String script, List<String> arguments) {
    public Launch {
        arguments = List.copyOf(arguments);
    }

    public Launch with(String... more) {
        return with(List.of(more));
    }

    public Launch with(List<String> more) {
        List<String> all = new ArrayList<>(arguments);
        all.addAll(more);
        return new Launch(script, all);
    }

    public List<String> command(HostPaths paths) {
        List<String> command = new ArrayList<>(List.of(
                paths.hadoopScript(script).toString(),
                "--config",
                paths.confDir().toString()));
        command.addAll(arguments);
        return command;
    }
}
