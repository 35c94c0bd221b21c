package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.List;
import org.griddir.inspect.HostSummary;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;

/** Host names for other tools. */
public final class HostList {
    private HostList() {}

    public static void print(List<HostSummary> hosts, PrintStream out) {
        out.print(hosts.stream().map(host -> host.name() + "\n").collect(joining()));
    }

    public static void printFolded(List<HostSummary> hosts, PrintStream out) {
        out.println(HostRanges.fold(HostSummary.namesOf(hosts)));
    }

    public static void printJson(Grid grid, List<HostSummary> hosts, PrintStream out) {
        Json.print(
                out,
                json -> json.field("grid", grid.name())
                        .objects(
                                "hosts",
                                hosts,
                                (fields, host) -> fields.field("name", host.name())
                                        .strings("groups", host.groups())
                                        .strings("roles", Phrases.roles(host.roles()))
                                        .field("rack", host.rack())
                                        .field("decommissioned", host.decommissioned())));
    }
}
