package org.griddir.change;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.ldap.read.ListedHosts;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.spi.change.Refusal;

/** Finds the hosts that a grid would take from another. A host searches for both its full name and its short one. */
final class SharedHosts {
    static final Guard GUARD = Guard.named("shared-host");

    private SharedHosts() {}

    /** Adds refusals to the proposals, and orders them so that a host leaves one grid before it joins the next. */
    static List<Proposal> check(List<Proposal> proposals, ListedHosts directory) {
        Map<Proposal, HostSet> joining = new LinkedHashMap<>();
        List<String> sought = new ArrayList<>();
        for (Proposal proposal : proposals) {
            HostSet hosts = joining(proposal.before(), proposal.after());
            joining.put(proposal, hosts);
            sought.addAll(withShortNames(hosts.names()));
        }
        if (sought.isEmpty()) {
            return proposals;
        }
        Map<String, List<String>> hostsByGrid =
                hostsByGrid(proposals.stream().map(Proposal::after).toList());
        hostsByGrid.putAll(directory.outside(hostsByGrid.keySet(), sought));
        Set<String> listedNow = new HashSet<>();
        for (Proposal proposal : proposals) {
            if (proposal.before().isPresent()) {
                listedNow.addAll(namesIn(proposal.before().get()));
            }
        }
        List<Proposal> ordered = new ArrayList<>();
        List<Proposal> last = new ArrayList<>();
        joining.forEach((proposal, hosts) -> {
            proposal.refuse(find(proposal.after().name(), hosts, hostsByGrid));
            if (hosts.where(listedNow::contains).isEmpty()) {
                ordered.add(proposal);
            } else {
                last.add(proposal);
            }
        });
        ordered.addAll(last);
        return ordered;
    }

    /** The hosts that the grid newly lists. */
    static HostSet joining(Optional<Grid> before, Grid after) {
        return GridUpdate.hostsOnlyIn(after.groups(), before.map(Grid::groups).orElse(List.of()));
    }

    static Map<String, List<String>> hostsByGrid(Collection<Grid> grids) {
        Map<String, List<String>> hosts = new TreeMap<>();
        for (Grid grid : grids) {
            hosts.put(grid.name(), namesIn(grid));
        }
        return hosts;
    }

    /** The hosts of each grid are given by its name; the grid's own are skipped. */
    static List<Refusal> find(String grid, HostSet joining, Map<String, List<String>> hostsByGrid) {
        List<Refusal> refusals = new ArrayList<>();
        hostsByGrid.forEach((other, names) -> {
            if (other.equalsIgnoreCase(grid) || joining.isEmpty()) {
                return;
            }
            Set<String> listed = new HashSet<>(names);
            Set<String> listedOrShort = withShortNames(names);
            HostSet shared = joining.where(host -> listedOrShort.contains(host) || listed.contains(shortName(host)));
            if (!shared.isEmpty()) {
                refusals.add(new Refusal(
                        GUARD,
                        shared,
                        "grid " + other + " lists " + HostRanges.fold(shared) + " too"
                                + (listed.containsAll(shared.names()) ? "" : ", by full or short name")
                                + ", and a host may then boot in the wrong grid or not at all. Remove it from " + other
                                + " first, or apply both grids together."));
            }
        });
        return refusals;
    }

    private static List<String> namesIn(Grid grid) {
        List<String> names = new ArrayList<>();
        for (Group group : grid.groups()) {
            names.addAll(group.hosts().names());
        }
        return names;
    }

    private static Set<String> withShortNames(List<String> hosts) {
        Set<String> names = new LinkedHashSet<>(hosts);
        for (String host : hosts) {
            names.add(shortName(host));
        }
        return names;
    }

    private static String shortName(String host) {
        int dot = host.indexOf('.');
        if (dot < 0 || host.chars().allMatch(letter -> letter == '.' || Character.isDigit(letter))) {
            return host;
        }
        return host.substring(0, dot);
    }
}
