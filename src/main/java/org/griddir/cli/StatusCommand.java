package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "status")
final class StatusCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("status is not built yet");
    }
}
