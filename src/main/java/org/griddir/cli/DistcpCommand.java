package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "distcp")
final class DistcpCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("distcp is not built yet");
    }
}
