package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "stop")
final class StopCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("stop is not built yet");
    }
}
