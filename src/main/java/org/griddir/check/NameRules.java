package org.griddir.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.ClientScripts;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.NetworkNames;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.model.WholeGrid;
import org.griddir.spi.check.Wording;

/** The names of grids and hosts. */
final class NameRules {
    private NameRules() {}

    static void check(Grid grid, Problems problems) {
        if (ClientScripts.SCHEMES.contains(grid.name().toLowerCase(Locale.ROOT))) {
            problems.warning(
                    "grid-name",
                    grid.place(),
                    grid.name() + " is also a file system's scheme, so " + grid.name()
                            + ":/path cannot name this grid. Give the grid another name.");
        }
        Map<String, Group> firstGroups = new HashMap<>();
        for (Group group : grid.groups()) {
            for (String name : group.hosts().names()) {
                firstGroups.putIfAbsent(name, group);
            }
        }
        for (Group group : grid.groups()) {
            if (group.hosts().isEmpty() && !group.isMaster()) {
                problems.warning(
                        "empty-group",
                        group.place(),
                        "group " + group.name()
                                + " has no hostname, so nobody gets what it sets. List its hosts, or remove it.");
            }
            checkExpanded(group, problems);
            if (!group.roles().isEmpty()) {
                checkHostNames(group, problems);
            }
            checkAliases(group, firstGroups, problems);
        }
    }

    // Plain ldapadd stores each value as it is, and hosts search for their own name alone.
    private static void checkExpanded(Group group, Problems problems) {
        List<String> lists = group.hosts().names().stream()
                .filter(NameRules::isListOrRange)
                .map(Quotes::of)
                .toList();
        if (!lists.isEmpty()) {
            problems.error(
                    "unexpanded",
                    group.place(),
                    "hostname " + Wording.some(lists) + " is stored as one name, so no host finds itself in it."
                            + " Load the file with griddir apply, which expands lists and ranges, or give one host a value.");
        }
    }

    private static boolean isListOrRange(String name) {
        return name.chars().anyMatch(letter -> ",[]! ".indexOf(letter) >= 0);
    }

    private static void checkHostNames(Group group, Problems problems) {
        SortedMap<String, List<String>> namesByReason = new TreeMap<>();
        for (String name : group.hosts().names()) {
            Optional<String> reason = NetworkNames.whyInvalid(name);
            if (reason.isPresent() && !isListOrRange(name)) {
                namesByReason
                        .computeIfAbsent(reason.get(), first -> new ArrayList<>())
                        .add(name);
            }
        }
        for (Map.Entry<String, List<String>> invalid : namesByReason.entrySet()) {
            problems.error(
                    "host-name",
                    group.place(),
                    "Hadoop cannot reach " + Wording.some(invalid.getValue()) + ": it refuses a host name that "
                            + invalid.getKey() + ". Use a name of letters, digits, hyphens and dots, with no port.");
        }
    }

    private static void checkAliases(Group group, Map<String, Group> firstGroups, Problems problems) {
        List<String> listedTwice = group.hosts().names().stream()
                .filter(name -> !aliasOf(name).equals(name) && firstGroups.containsKey(aliasOf(name)))
                .toList();
        if (listedTwice.isEmpty()) {
            return;
        }
        String name = listedTwice.get(0);
        String alias = aliasOf(name);
        String others =
                listedTwice.size() > 1 ? ", and so do " + Wording.count(listedTwice.size() - 1, "more pair") : "";
        problems.warning(
                "host-alias",
                group.place(),
                name + " in group " + group.name() + " and " + alias + " in group "
                        + firstGroups.getOrDefault(alias, group).name() + " look like one host" + others
                        + ". A host takes one of its names, and misses what is listed under the other. Use one form everywhere.");
    }

    private static String aliasOf(String name) {
        return name.equals("127.0.0.1") ? "localhost" : NetworkNames.shortName(name);
    }

    static void checkSharedHosts(List<WholeGrid> grids, Problems problems) {
        Map<String, String> firstGrids = new HashMap<>();
        for (Grid grid : grids) {
            for (Group group : grid.groups()) {
                List<String> shared = new ArrayList<>();
                for (String name : group.hosts().names()) {
                    String first = firstGrids.putIfAbsent(name, grid.name());
                    if (first != null && !first.equals(grid.name()) && !NetworkNames.isLoopback(name)) {
                        shared.add(name);
                    }
                }
                if (!shared.isEmpty()) {
                    problems.warning(
                            "host-in-two-grids",
                            group.place(),
                            "grid " + firstGrids.get(shared.get(0)) + " also lists " + Wording.some(shared)
                                    + ", and such a host cannot tell which grid to boot. Take it out of one, or set grid in its griddir.conf.");
                }
            }
        }
    }
}
