package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "check")
final class CheckCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("check is not built yet");
    }
}
