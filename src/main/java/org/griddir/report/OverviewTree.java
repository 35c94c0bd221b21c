package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.griddir.fleet.HostAnswer;
import org.griddir.inspect.HostSummary;
import org.griddir.inspect.Overview;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.secret.Secrets;

/** A grid as a tree of its masters, groups and racks. */
public final class OverviewTree {
    private OverviewTree() {}

    /** The live answers are by the name of the grid, for those whose hosts were asked. */
    public static void print(
            List<Overview> overviews, Map<String, Map<String, HostAnswer>> live, PrintStream out, Style style) {
        for (int index = 0; index < overviews.size(); index++) {
            out.print(index == 0 ? "" : "\n");
            print(
                    overviews.get(index),
                    live.getOrDefault(overviews.get(index).grid().name(), Map.of()),
                    out,
                    style);
        }
    }

    private static void print(Overview overview, Map<String, HostAnswer> answers, PrintStream out, Style style) {
        Grid grid = overview.grid();
        out.println(style.bold(Style.printable(grid.name())) + ": " + Phrases.summary(overview));
        grid.declarations()
                .description()
                .map(Secrets::shownText)
                .ifPresent(text -> out.println(style.faint(Style.printable(text))));
        List<Map.Entry<String, List<List<String>>>> branches = Stream.of(
                        Map.entry(
                                "masters",
                                overview.masters().stream()
                                        .map(OverviewTree::row)
                                        .toList()),
                        Map.entry(
                                "groups",
                                grid.groups().stream()
                                        .filter(Predicate.not(Phrases::isOnlyARack))
                                        .map(OverviewTree::row)
                                        .toList()),
                        Map.entry("racks", racks(overview)),
                        Map.entry("live", LiveReport.rows(answers)),
                        Map.entry(
                                "decommissioned",
                                HostRanges.patterns(grid.excluded()).stream()
                                        .map(List::of)
                                        .toList()))
                .filter(branch -> !branch.getValue().isEmpty())
                .toList();
        for (int index = 0; index < branches.size(); index++) {
            boolean last = index == branches.size() - 1;
            out.println(twig(last) + style.bold(branches.get(index).getKey()));
            printLeaves(last ? "    " : "│   ", branches.get(index).getValue(), out);
        }
    }

    private static void printLeaves(String indent, List<List<String>> rows, PrintStream out) {
        Table table = new Table();
        for (int index = 0; index < rows.size(); index++) {
            String[] cells = rows.get(index).toArray(String[]::new);
            cells[0] = indent + twig(index == rows.size() - 1) + cells[0];
            table.row(cells);
        }
        table.print(out);
    }

    private static String twig(boolean last) {
        return last ? "└── " : "├── ";
    }

    private static List<String> row(Overview.Master master) {
        return List.of(master.role().title(), master.group(), master.host(), Phrases.ports(master));
    }

    private static List<String> row(Group group) {
        return List.of(
                group.name(),
                Phrases.traits(group),
                Phrases.hosts(group.hosts().size()),
                HostRanges.fold(group.hosts()));
    }

    private static List<List<String>> racks(Overview overview) {
        if (!overview.hasRacks()) {
            return List.of();
        }
        return overview.racks().entrySet().stream()
                .map(rack -> List.of(
                        rack.getKey(),
                        Phrases.hosts(rack.getValue().size()),
                        HostRanges.fold(HostSummary.namesOf(rack.getValue()))))
                .toList();
    }
}
