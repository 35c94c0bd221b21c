package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "job")
final class JobCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("job is not built yet");
    }
}
