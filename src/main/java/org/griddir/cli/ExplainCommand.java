package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "explain")
final class ExplainCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("explain is not built yet");
    }
}
