package org.griddir.cli;

import org.griddir.daemon.AdminTools;
import org.griddir.host.Boot;
import org.griddir.host.HostFiles;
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
        ProgramResult outcome =
                AdminTools.run(settings(), config, request.daemons().get(0), request.arguments(), progressOf(this));
        outcome.output()
                .lines()
                .map(line -> line.replaceAll("[\\p{Cc}&&[^\\t]]", " "))
                .forEach(out()::println);
        return outcome.exitCode();
    }
}
