package org.griddir.cli;

import java.time.Duration;
import org.griddir.host.Watch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "watch", description = "Keep this host's conf dir current, and refresh live what Hadoop can.")
final class WatchCommand extends Subcommand {
    @Option(
            names = "--interval",
            paramLabel = "SECONDS",
            description = "Between looks at the directory, give or take a quarter; 60 by default.")
    int intervalSeconds = 60;

    @Option(names = "--once", description = "Look once, and exit 1 if a refresh failed.")
    boolean once;

    @Mixin
    SourceOption source;

    @Override
    public Integer call() {
        Duration interval = seconds("--interval", intervalSeconds);
        Watch watch = new Watch(
                settings(),
                () -> source.open(settings()),
                DaemonCommand.historyOf(source, settings()),
                DaemonCommand.progressOf(this));
        if (once) {
            watch.once();
        } else {
            watch.run(interval);
        }
        return DONE;
    }
}
