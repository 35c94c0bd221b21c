package org.griddir.cli;

import org.griddir.client.Client;
import picocli.CommandLine.Mixin;

/** A command for a person who names grids and has no conf dir for them. */
abstract class ClientCommand extends Subcommand {
    @Mixin
    SourceOption source;

    abstract int use(Client client);

    @Override
    public final Integer call() {
        try (Client client = Client.of(settings(), source.files, this::note)) {
            return use(client);
        }
    }
}
