package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "export")
final class ExportCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("export is not built yet");
    }
}
