package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "boot")
final class BootCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("boot is not built yet");
    }
}
