package org.griddir.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.ldap.read.ListedHosts;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.spi.change.Refusal;

/** Finds the hosts that a grid would take from another. A host looks itself up by its full name and its short one. */
final class SharedHosts {
    private SharedHosts() {}

    /** Adds refusals to the proposals, and orders them so that a host leaves one grid before it joins the next. */
    static List<Proposal> check(List<Proposal> proposals, ListedHosts directory) {
        Map<Proposal, HostSet> joining = new HashMap<>();
        List<String> sought = new ArrayList<>();
        for (Proposal proposal : proposals) {
            HostSet hosts = Plan.joining(proposal.before(), proposal.after());
            joining.put(proposal, hosts);
            sought.addAll(withShortNames(hosts.names()));
        }
        if (sought.isEmpty()) {
            return proposals;
        }
        Map<String, List<String>> hostsByGrid = new TreeMap<>();
        Set<String> listedNow = new HashSet<>();
        for (Proposal proposal : proposals) {
            hostsByGrid.put(proposal.after().name(), proposal.after().hosts().names());
            proposal.before().ifPresent(grid -> listedNow.addAll(grid.hosts().names()));
        }
        hostsByGrid.putAll(directory.outside(hostsByGrid.keySet(), sought));
        List<Proposal> ordered = new ArrayList<>();
        List<Proposal> takers = new ArrayList<>();
        for (Proposal proposal : proposals) {
            HostSet hosts = joining.getOrDefault(proposal, HostSet.EMPTY);
            proposal.refuse(find(proposal.after().name(), hosts, hostsByGrid));
            (hosts.where(listedNow::contains).isEmpty() ? ordered : takers).add(proposal);
        }
        ordered.addAll(takers);
        return ordered;
    }

    /** The hosts of each grid are given by its name; the grid's own are passed over. */
    static List<Refusal> find(String grid, HostSet joining, Map<String, List<String>> hostsByGrid) {
        List<Refusal> refusals = new ArrayList<>();
        hostsByGrid.forEach((other, names) -> {
            if (other.equalsIgnoreCase(grid) || joining.isEmpty()) {
                return;
            }
            Set<String> listed = new HashSet<>(names);
            Set<String> answering = new HashSet<>(withShortNames(names));
            HostSet shared = joining.where(host -> answering.contains(host) || listed.contains(shortName(host)));
            if (!shared.isEmpty()) {
                boolean isExact = shared.names().stream().allMatch(listed::contains);
                refusals.add(new Refusal(
                        Guard.SHARED_HOST,
                        shared,
                        "grid " + other + " lists " + HostRanges.fold(shared) + " too"
                                + (isExact ? "" : ", by full or short name")
                                + ", and a host may then boot in the wrong grid or not at all. Remove it from " + other
                                + " first, or apply both grids together."));
            }
        });
        return refusals;
    }

    private static List<String> withShortNames(List<String> hosts) {
        Set<String> names = new LinkedHashSet<>(hosts);
        hosts.forEach(host -> names.add(shortName(host)));
        return List.copyOf(names);
    }

    private static String shortName(String host) {
        int dot = host.indexOf('.');
        boolean isAddress = host.chars().allMatch(letter -> letter == '.' || Character.isDigit(letter));
        return dot < 0 || isAddress ? host : host.substring(0, dot);
    }
}
