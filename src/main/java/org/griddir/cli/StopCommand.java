package org.griddir.cli;

import java.util.List;
import org.griddir.daemon.Daemons;
import org.griddir.daemon.HostLock;
import org.griddir.daemon.Progress;
import org.griddir.hadoop.Daemon;
import picocli.CommandLine.Command;

@Command(name = "stop", description = "Stop this host's daemons. It needs no directory.")
final class StopCommand extends DaemonCommand {
    @Override
    public Integer call() {
        List<Daemon> named = daemons();
        Progress progress = progressOf(this);
        HostLock.holding(settings(), progress.notes(), () -> new Daemons(settings(), progress).stop(named));
        return DONE;
    }
}
