package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.griddir.confdir.Fallback;
import org.griddir.fleet.HostAnswer;
import org.griddir.host.HostStatus;
import org.griddir.host.daemon.DaemonStatus;
import org.griddir.spi.daemon.HostConfig;

/** The state of a host's daemons. */
public final class StatusReport {
    private static final int CHANGES_SHOWN = 3;

    private StatusReport() {}

    public static void print(HostStatus host, PrintStream out) {
        Table table = new Table();
        for (DaemonStatus status : host.daemons()) {
            table.row(
                    status.daemon().name(),
                    status.state().label(),
                    status.pid().map(pid -> "pid " + pid).orElse(""),
                    status.pid().isPresent() ? status.user() : "",
                    remark(status));
        }
        table.print(out);
        if (host.fallback().isPresent()) {
            Fallback fallback = host.fallback().get();
            out.println(
                    "This host runs from its saved copy, which is " + fallback.age() + " old: " + fallback.reason());
        }
        for (String problem : host.problems()) {
            out.println("error: " + problem);
        }
    }

    public static void printJson(HostStatus host, PrintStream out) {
        Json.print(out, json -> {
            json.field("formatVersion", HostAnswer.FORMAT_VERSION);
            json.field(
                            "grid",
                            host.rendered().map(config -> config.grid().name()).orElse(null))
                    .field("host", host.rendered().map(HostConfig::host).orElse(null))
                    .number(
                            "revision",
                            host.rendered().flatMap(config -> config.grid().revision()))
                    .objects("daemons", host.daemons(), StatusReport::addDaemon)
                    .strings("problems", host.problems())
                    .field("fromSavedCopy", host.fallback().isPresent());
            if (host.fallback().isPresent()) {
                json.object(
                        "savedCopy", copy -> addFallback(copy, host.fallback().get()));
            }
        });
    }

    private static void addDaemon(Json json, DaemonStatus status) {
        json.field("name", status.daemon().name())
                .field("state", status.state().label())
                .number("pid", status.pid())
                .field("user", status.user())
                .field("assigned", status.assigned())
                .numbers("ports", status.ports())
                .strings("changed", status.changed());
    }

    private static void addFallback(Json json, Fallback fallback) {
        json.field("reason", fallback.reason())
                .field(
                        "confirmed",
                        fallback.confirmed().truncatedTo(ChronoUnit.SECONDS).toString())
                .field(
                        "ageSeconds",
                        Math.max(
                                0,
                                Duration.between(fallback.confirmed(), Instant.now())
                                        .toSeconds()));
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
