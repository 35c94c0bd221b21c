package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "apply")
final class ApplyCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("apply is not built yet");
    }
}
