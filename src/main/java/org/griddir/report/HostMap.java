package org.griddir.report;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.griddir.inspect.HostState;
import org.griddir.inspect.HostSummary;
import org.griddir.inspect.Overview;
import org.griddir.model.HostRanges;
import org.griddir.model.Role;

/** The racks of a grid's page, with a coloured cell for each host. */
final class HostMap {
    /** Beyond this, names would bury the picture; each cell keeps its name as a tooltip. */
    private static final int MOST_NAMED = 100;

    /** The names of the colours in the style sheet, in the order of the legend. */
    private static final List<String> COLOURS =
            List.of("current", "stale", "down", "silent", "master", "worker", "other", "decommissioned");

    private final Overview overview;
    private final Map<String, HostState> states;
    private final Html html;

    HostMap(Overview overview, Map<String, HostState> states, Html html) {
        this.overview = overview;
        this.states = states;
        this.html = html;
    }

    void add() {
        Map<String, List<HostSummary>> byColour =
                overview.hosts().stream().collect(Collectors.groupingBy(this::colourOf));
        html.within(
                "table.legend",
                () -> COLOURS.forEach(colour -> addLegend(colour, byColour.getOrDefault(colour, List.of()))));
        html.within(
                isNamed() ? "div.racks.named" : "div.racks",
                () -> overview.racks().forEach(this::addRack));
    }

    // The names are spelt out, so that nothing is told by colour alone.
    private void addLegend(String colour, List<HostSummary> hosts) {
        if (!hosts.isEmpty()) {
            html.within(
                    "tr",
                    () -> html.within(
                                    "td",
                                    () -> html.element("span.host." + colour, "")
                                            .text(colour))
                            .element("td", Phrases.hosts(hosts.size()))
                            .within(
                                    "td",
                                    () -> html.element(
                                            "div.names",
                                            HostRanges.fold(HostSummary.namesOf(hosts))
                                                    .replace(",", ", "))));
        }
    }

    private void addRack(String rack, List<HostSummary> hosts) {
        html.within(
                "div.rack",
                () -> html.within(
                                "h3",
                                HostRanges.fold(HostSummary.namesOf(hosts)),
                                () -> html.text(rack).element("small", Phrases.hosts(hosts.size())))
                        .within("div.hosts", () -> hosts.forEach(this::addHost)));
    }

    private void addHost(HostSummary host) {
        String tooltip = host.name() + " (" + colourOf(host) + "): "
                + String.join(", ", host.roles().isEmpty() ? List.of("no role") : Phrases.roles(host.roles()));
        html.within("span.host." + colourOf(host), tooltip, () -> html.text(isNamed() ? host.name() : ""));
    }

    private boolean isNamed() {
        return overview.hosts().size() <= MOST_NAMED;
    }

    private String colourOf(HostSummary host) {
        HostState state = states.get(host.name());
        if (host.decommissioned()) {
            return "decommissioned";
        }
        if (state != null) {
            return state.label();
        }
        if (host.roles().isEmpty()) {
            return "other";
        }
        return host.roles().stream().anyMatch(Role::isMaster) ? "master" : "worker";
    }
}
