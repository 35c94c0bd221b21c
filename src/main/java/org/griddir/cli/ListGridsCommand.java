package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "listgrids")
final class ListGridsCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("listgrids is not built yet");
    }
}
