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
        Json.print(out, json -> json.field("grid", grid.name()).objects("hosts", hosts, HostList::addHost));
    }

    private static void addHost(Json json, HostSummary host) {
        json.field("name", host.name());
        json.strings("groups", host.groups());
        json.strings("roles", GridPhrases.roles(host.roles()));
        json.field("rack", host.rack());
        json.field("decommissioned", host.decommissioned());
    }
}
