package org.griddir.ldif;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;

/** Sorts entries, in any order and from any number of files, into the trees of their grids. */
final class Forest {
    private static final Pattern NAME = Pattern.compile("\\P{Cc}+");

    private final Dialect dialect;
    private final Problems problems;
    private final Map<String, Map<List<String>, Node>> trees = new LinkedHashMap<>();

    private Forest(Dialect dialect, Problems problems) {
        this.dialect = dialect;
        this.problems = problems;
    }

    static List<Grid> grids(List<RawEntry> entries, Dialect dialect, Limits limits, Problems problems) {
        Forest forest = new Forest(dialect, problems);
        entries.forEach(forest::add);
        List<Grid> grids = new ArrayList<>();
        for (Map<List<String>, Node> tree : forest.trees.values()) {
            Node top = tree.get(List.of());
            if (top == null) {
                forest.reportMissingGrid(tree.values().iterator().next());
            } else {
                grids.add(new GridReader(top, tree, dialect, limits, problems).read());
            }
        }
        return grids;
    }

    private void add(RawEntry entry) {
        try {
            Position.of(entry.dn()).ifPresentOrElse(position -> add(position, entry), () -> passOver(entry));
        } catch (Failure failure) {
            reportStray(entry, failure.getMessage());
        }
    }

    private void add(Position position, RawEntry entry) {
        if (!NAME.matcher(position.name()).matches()) {
            throw Failure.wrong("the name in " + Quotes.of(entry.dn()) + " is empty or holds a control character");
        }
        Optional<Node> node = Node.of(position, entry, dialect);
        if (node.isPresent()) {
            trees.computeIfAbsent(Position.fold(position.grid()), grid -> new LinkedHashMap<>())
                    .merge(position.key(), node.get(), this::both);
        } else if (!position.isState()) {
            reportStray(
                    entry,
                    Quotes.of(entry.dn()) + " has no place in a grid, which holds groups and files"
                            + " (cn=NAME,clusterName=GRID) and the files of groups (cn=FILE,cn=GROUP,clusterName=GRID)");
        } else if (dialect == Dialect.TYPED && position.path().size() == 1) {
            problems.warning(
                    "state",
                    entry.place(),
                    "ou=state is kept by commands, and apply leaves it alone. Remove it and the entries below it");
        }
    }

    /** A host's searches may return one entry twice, with different attributes. */
    private Node both(Node first, Node second) {
        if (dialect == Dialect.STORED) {
            return new Node(first.position(), first.entry().with(second.entry()), first.kind());
        }
        problems.error(
                "duplicate-entry",
                second.place(),
                second.title() + " has the same DN as " + first.title() + " at " + first.place()
                        + ". Merge them, or rename one");
        return first;
    }

    /** The base, and whatever else a dump of the directory holds, is no concern of griddir's. */
    private void passOver(RawEntry entry) {
        boolean meantForAGrid = entry.classNames().isEmpty()
                || entry.classNames().stream()
                        .anyMatch(name -> Position.fold(name.text()).startsWith("hadoop"));
        if (meantForAGrid) {
            reportStray(
                    entry,
                    Quotes.of(entry.dn())
                            + " is in no grid. A grid's DN is clusterName=GRID, and a group's cn=GROUP,clusterName=GRID");
        }
    }

    private void reportStray(RawEntry entry, String message) {
        if (dialect == Dialect.TYPED) {
            problems.error("dn", entry.place(), message);
        } else if (!entry.knownClasses().isEmpty()) {
            problems.warning("dn", entry.place(), message);
        }
    }

    private void reportMissingGrid(Node orphan) {
        String grid = orphan.position().grid();
        List<String> known = trees.values().stream()
                .map(tree -> tree.get(List.of()))
                .filter(Objects::nonNull)
                .map(Node::name)
                .toList();
        problems.error(
                "missing-parent",
                orphan.place(),
                orphan.title() + " is in grid " + Quotes.of(grid) + ", which has no entry."
                        + Names.didYouMean(grid, known) + " A grid starts with "
                        + Quotes.of("dn: clusterName=" + grid));
    }
}
