package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "exec")
final class ExecCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("exec is not built yet");
    }
}
