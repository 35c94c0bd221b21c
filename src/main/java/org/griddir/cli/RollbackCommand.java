package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "rollback")
final class RollbackCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("rollback is not built yet");
    }
}
