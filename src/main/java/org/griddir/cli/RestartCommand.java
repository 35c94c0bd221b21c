package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "restart")
final class RestartCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("restart is not built yet");
    }
}
