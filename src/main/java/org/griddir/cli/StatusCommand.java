package org.griddir.cli;

import org.griddir.host.HostStatus;
import org.griddir.ldap.read.Directory;
import org.griddir.report.StatusReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Tell which of this host's daemons are running, stopped or stale.")
final class StatusCommand extends DaemonCommand {
    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Option(names = "--latest", description = "Compare with the directory, not with the conf dir.")
    boolean latest;

    @Override
    public Integer call() {
        HostStatus status = latest
                ? HostStatus.against(new Directory(settings()), settings(), daemons(), progressOf(this))
                : HostStatus.read(settings(), daemons(), progressOf(this));
        if (json) {
            StatusReport.printJson(status, out());
        } else {
            StatusReport.print(status, out());
        }
        return status.isCurrent() ? DONE : DIFFERS;
    }
}
