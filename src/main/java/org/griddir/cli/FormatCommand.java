package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "format")
final class FormatCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("format is not built yet");
    }
}
