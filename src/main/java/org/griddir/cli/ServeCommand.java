package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "serve")
final class ServeCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("serve is not built yet");
    }
}
