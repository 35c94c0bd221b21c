package org.griddir.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.griddir.fleet.Decommission;
import org.griddir.fleet.RemoteShell;
import org.griddir.ldap.read.Directory;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.report.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "decommission", description = "Retire hosts, and wait until their blocks are safe.")
final class DecommissionCommand extends Subcommand {
    private static final Duration LEAST_FOR_A_CALL = Duration.ofMinutes(1);

    @Parameters(index = "0", paramLabel = "GRID", description = "The grid's name.")
    String grid = "";

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "HOSTS",
            description = "Names or ranges, such as node[7-9].")
    List<String> ranges = new ArrayList<>();

    @Option(names = "--undo", description = "Take the hosts back, and boot them.")
    boolean undo;

    @Option(names = "--no-wait", description = "Exclude the hosts, and do not follow the NameNode.")
    boolean noWait;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Give up after this long without progress; 900 by default.")
    int waitSeconds = 900;

    @Override
    public Integer call() {
        HostSet hosts = ranges.stream().map(HostRanges::expand).reduce(HostSet.EMPTY, HostSet::with);
        if (hosts.isEmpty()) {
            throw Failure.usage("those ranges name no host");
        }
        Duration limit = seconds("--wait", waitSeconds);
        org.griddir.spi.daemon.Reporter lines = DaemonCommand.progressOf(this);
        Decommission decommission = new Decommission(
                new Directory(settings()).whole(grid),
                settings(),
                new RemoteShell(settings(), Collections.max(List.of(limit, LEAST_FOR_A_CALL))),
                lines.results(),
                lines.notes());
        if (undo) {
            decommission.undo(hosts);
            return DONE;
        }
        decommission.exclude(hosts);
        if (noWait) {
            lines.notes()
                    .accept("Keep the hosts running, and in the grid's file, until this command without --no-wait"
                            + " says that they are done.");
        } else {
            decommission.awaitSafe(
                    hosts, limit, new ProgressBar(terminal().err(), terminal().interactive(), "Copying blocks"));
        }
        return DONE;
    }
}
