package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "fs")
final class FsCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("fs is not built yet");
    }
}
