package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "show")
final class ShowCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("show is not built yet");
    }
}
