package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "render")
final class RenderCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("render is not built yet");
    }
}
