package org.griddir.cli;

import org.griddir.model.Failure;
import picocli.CommandLine.Command;

@Command(name = "schema")
final class SchemaCommand extends Subcommand {
    @Override
    public Integer call() {
        throw Failure.usage("schema is not built yet");
    }
}
