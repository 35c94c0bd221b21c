package org.griddir.cli;

import org.griddir.host.Boot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "restart",
        customSynopsis = "griddir restart [--stale] [DAEMON...] [-- ARGUMENT...]",
        description = "Write this host's conf dir, then stop and start its daemons.")
final class RestartCommand extends DaemonCommand {
    @Option(names = "--stale", description = "Only those that run on older settings.")
    boolean onlyStale;

    @Mixin
    SourceOption source;

    @Override
    public Integer call() {
        new Boot(settings(), () -> source.open(settings()), progressOf(this)).restart(request(), onlyStale);
        return DONE;
    }
}
