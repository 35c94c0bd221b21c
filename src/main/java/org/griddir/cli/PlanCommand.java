package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "plan")
final class PlanCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("plan is not built yet");
    }
}
