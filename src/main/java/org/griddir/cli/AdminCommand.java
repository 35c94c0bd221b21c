package org.griddir.cli;

import org.griddir.host.Boot;
import org.griddir.host.HostFiles;
import org.griddir.host.daemon.Daemons;
import org.griddir.host.daemon.ManagedDaemon;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.spi.daemon.HostConfig;
import picocli.CommandLine.Command;

@Command(
        name = "admin",
        customSynopsis = "griddir admin DAEMON -- TOOL [ARGUMENT...]",
        description = "Run one of Hadoop's admin tools as a daemon's user, with its Kerberos ticket.")
final class AdminCommand extends DaemonCommand {
    @Override
    public Integer call() {
        Boot.Request request = request();
        if (request.arguments().isEmpty()) {
            throw Failure.usage("name a daemon and a tool, as in: griddir admin namenode -- dfsadmin -report");
        }
        HostConfig config = HostFiles.lastRendered(settings())
                .orElseThrow(() -> Failure.wrong("this host has no conf dir yet. Run: griddir boot"));
        ManagedDaemon daemon = new Daemons(settings(), progressOf(this))
                .manage(request.daemons().get(0), config);
        ProgramResult result = daemon.lifecycle().admin(request.arguments());
        result.output()
                .lines()
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", " "))
                .forEach(out()::println);
        return result.exitCode();
    }
}
