package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "history")
final class HistoryCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("history is not built yet");
    }
}
