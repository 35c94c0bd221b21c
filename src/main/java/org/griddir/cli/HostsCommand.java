package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "hosts")
final class HostsCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("hosts is not built yet");
    }
}
