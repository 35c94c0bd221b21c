package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "env")
final class EnvCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("env is not built yet");
    }
}
