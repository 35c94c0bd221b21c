package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "import")
final class ImportCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("import is not built yet");
    }
}
