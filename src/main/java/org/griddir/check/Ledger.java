package org.griddir.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.secret.Secrets;

/** Keeps each finding once, and applies {@code hadoopIgnoreCheck}: a grid's to all of it, a group's to its own. */
final class Ledger {
    private final TreeMap<Place, List<String>> ignoredFrom = new TreeMap<>();
    private final Set<Problem> reported = new LinkedHashSet<>();
    private final Set<Problem> silenced = new HashSet<>();

    Ledger(List<Grid> grids) {
        for (Grid grid : grids) {
            enter(grid, grid.place(), grid.declarations());
            grid.groups().forEach(group -> enter(grid, group.place(), group.declarations()));
        }
    }

    private void enter(Grid grid, Place place, Declarations declared) {
        List<String> ignored = Stream.of(grid.declarations(), declared)
                .flatMap(each -> each.ignoredChecks().stream())
                .toList();
        ignoredFrom.put(place, ignored);
        declared.files().forEach(file -> ignoredFrom.put(file.origin().place(), ignored));
    }

    /** Takes the findings of the reader or the resolver, whose errors leave nothing to render and so always count. */
    void addBinding(Problems found, List<Group> about) {
        found.list().forEach(problem -> add(problem, !problem.isError() && isIgnored(problem, about)));
    }

    /** Takes the findings of rules about the hosts that are in all the given groups, or about a whole grid. */
    void add(Problems found, List<Group> about) {
        found.list().forEach(problem -> add(problem, isIgnored(problem, about)));
    }

    private void add(Problem problem, boolean ignored) {
        (ignored ? silenced : reported)
                .add(new Problem(
                        problem.severity(), problem.rule(), problem.place(), Secrets.shownText(problem.message())));
    }

    private boolean isIgnored(Problem problem, List<Group> about) {
        Stream<String> ofEntry = Stream.ofNullable(ignoredFrom.floorEntry(problem.place()))
                .filter(entry -> entry.getKey().source().equals(problem.place().source()))
                .flatMap(entry -> entry.getValue().stream());
        Stream<String> ofGroups = about.stream().flatMap(group -> group.declarations().ignoredChecks().stream());
        return Stream.concat(ofEntry, ofGroups).anyMatch(problem.rule()::equalsIgnoreCase);
    }

    int size() {
        return reported.size() + silenced.size();
    }

    Findings findings() {
        return new Findings(
                reported.stream().sorted(Comparator.comparing(Problem::place)).toList(), (int) silenced.stream()
                        .filter(problem -> !reported.contains(problem))
                        .count());
    }
}
