package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "tune")
final class TuneCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("tune is not built yet");
    }
}
