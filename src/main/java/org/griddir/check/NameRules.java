package org.griddir.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;

/** The names of grids and hosts. */
final class NameRules {
    private static final Set<String> SCHEMES = Set.of(
            "hdfs",
            "file",
            "viewfs",
            "webhdfs",
            "swebhdfs",
            "hftp",
            "har",
            "ftp",
            "http",
            "https",
            "s3",
            "s3a",
            "s3n",
            "gs",
            "abfs",
            "wasb");

    private NameRules() {}

    static void gridName(Declared declared, Problems problems) {
        Grid grid = declared.grid();
        if (SCHEMES.contains(grid.name().toLowerCase(Locale.ROOT))) {
            problems.warning(
                    "grid-name",
                    grid.place(),
                    grid.name() + " is also a file system's scheme, so " + grid.name()
                            + ":/path cannot name this grid. Give the grid another name.");
        }
    }

    // Plain ldapadd stores each value as it is, and hosts search for their own name alone.
    static void unexpanded(Declared declared, Problems problems) {
        for (Group group : declared.grid().groups()) {
            List<String> lists = group.hosts().names().stream()
                    .filter(NameRules::isListOrRange)
                    .toList();
            if (!lists.isEmpty()) {
                problems.error(
                        "unexpanded",
                        group.place(),
                        "hostname "
                                + Phrases.some(lists.stream().map(Quotes::of).toList())
                                + " is stored as one name, so no host finds itself in it. Load the file with griddir apply, which expands lists and ranges, or give one host a value.");
            }
        }
    }

    private static boolean isListOrRange(String name) {
        return name.chars().anyMatch(letter -> ",[]! ".indexOf(letter) >= 0);
    }

    static void emptyGroups(Declared declared, Problems problems) {
        declared.grid().groups().stream()
                .filter(group -> group.hosts().isEmpty() && !group.isMaster())
                .forEach(group -> problems.warning(
                        "empty-group",
                        group.place(),
                        "group " + group.name()
                                + " has no hostname, so nobody gets what it sets. List its hosts, or remove it."));
    }

    static void hostNames(Declared declared, Problems problems) {
        for (Group group : declared.grid().groups()) {
            SortedMap<String, List<String>> flawed = new TreeMap<>();
            for (String name :
                    group.roles().isEmpty() ? List.<String>of() : group.hosts().names()) {
                HostNames.flawOf(name)
                        .filter(flaw -> !isListOrRange(name))
                        .ifPresent(flaw -> flawed.computeIfAbsent(flaw, first -> new ArrayList<>())
                                .add(name));
            }
            flawed.forEach((flaw, names) -> problems.error(
                    "host-name",
                    group.place(),
                    "Hadoop cannot reach " + Phrases.some(names) + ": it refuses a host name that " + flaw
                            + ". Use a name of letters, digits, hyphens and dots, with no port."));
        }
    }

    static void hostsUnderTwoNames(Declared declared, Problems problems) {
        Map<String, Group> listedBy = new HashMap<>();
        declared.grid()
                .groups()
                .forEach(group -> group.hosts().names().forEach(name -> listedBy.putIfAbsent(name, group)));
        for (Group group : declared.grid().groups()) {
            List<String> twice = group.hosts().names().stream()
                    .filter(name -> !otherName(name).equals(name) && listedBy.containsKey(otherName(name)))
                    .toList();
            if (!twice.isEmpty()) {
                String other = otherName(twice.get(0));
                problems.warning(
                        "host-alias",
                        group.place(),
                        twice.get(0) + " in group " + group.name() + " and " + other + " in group "
                                + listedBy.getOrDefault(other, group).name()
                                + " look like one host"
                                + (twice.size() > 1
                                        ? ", and so do " + Phrases.count(twice.size() - 1, "more pair")
                                        : "")
                                + ". A host takes one of its names, and misses what is listed under the other. Use one form everywhere.");
            }
        }
    }

    private static String otherName(String name) {
        return name.equals("127.0.0.1") ? "localhost" : HostNames.shortName(name);
    }

    static void hostsInSeveralGrids(List<Grid> grids, Problems problems) {
        Map<String, String> firstGrid = new HashMap<>();
        for (Grid grid : grids) {
            for (Group group : grid.groups()) {
                group.hosts().names().forEach(name -> firstGrid.putIfAbsent(name, grid.name()));
                List<String> shared = group.hosts().names().stream()
                        .filter(name -> !grid.name().equals(firstGrid.get(name)) && !HostNames.isLoopback(name))
                        .toList();
                if (!shared.isEmpty()) {
                    problems.warning(
                            "host-in-two-grids",
                            group.place(),
                            "grid " + firstGrid.get(shared.get(0)) + " also lists " + Phrases.some(shared)
                                    + ", and such a host cannot tell which grid to boot. Take it out of one, or set grid in its griddir.conf.");
                }
            }
        }
    }
}
