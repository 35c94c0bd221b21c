package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.List;
import org.griddir.daemon.DaemonStatus;
import org.griddir.host.HostStatus;
import org.griddir.resolve.HostConfig;

/** How a host's daemons stand. */
public final class StatusReport {
    private static final int CHANGES_SHOWN = 3;

    private StatusReport() {}

    public static void print(HostStatus host, PrintStream out) {
        Table table = new Table();
        for (DaemonStatus status : host.daemons()) {
            table.row(
                    status.daemon().label(),
                    status.state().label(),
                    status.pid().map(pid -> "pid " + pid).orElse(""),
                    status.pid().isPresent() ? status.user() : "",
                    remark(status));
        }
        table.print(out);
    }

    public static void printJson(HostStatus host, PrintStream out) {
        Json.print(
                out,
                json -> json.field(
                                "grid",
                                host.rendered()
                                        .map(config -> config.grid().name())
                                        .orElse(null))
                        .field("host", host.rendered().map(HostConfig::host).orElse(null))
                        .number(
                                "revision",
                                host.rendered().flatMap(config -> config.grid().revision()))
                        .objects(
                                "daemons",
                                host.daemons(),
                                (daemon, status) -> daemon.field(
                                                "name", status.daemon().label())
                                        .field("state", status.state().label())
                                        .number("pid", status.pid())
                                        .field("user", status.user())
                                        .field("assigned", status.assigned())
                                        .numbers("ports", status.ports())
                                        .strings("changed", status.changed())));
    }

    private static String remark(DaemonStatus status) {
        if (!status.assigned()) {
            return "not a role of this host";
        }
        List<String> changed = status.changed();
        if (!changed.isEmpty()) {
            return "changed: " + changed.stream().limit(CHANGES_SHOWN).collect(joining(", "))
                    + (changed.size() > CHANGES_SHOWN ? " and " + (changed.size() - CHANGES_SHOWN) + " more" : "");
        }
        if (status.ports().isEmpty()) {
            return status.pid().isPresent() ? "not listening" : "";
        }
        return "ports " + status.ports().stream().map(String::valueOf).collect(joining(" "));
    }
}
