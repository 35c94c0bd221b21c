package org.griddir.ldif;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.jspecify.annotations.Nullable;

/** Makes a grid of the entries of one tree. */
final class GridReader {
    private final Node top;
    private final Map<List<String>, Node> tree;
    private final Dialect dialect;
    private final Problems problems;
    private final GroupReader groupReader;

    GridReader(Node top, Map<List<String>, Node> tree, Dialect dialect, Limits limits, Problems problems) {
        this.top = top;
        this.tree = tree;
        this.dialect = dialect;
        this.problems = problems;
        this.groupReader = new GroupReader(top.name(), this::spelling, dialect, limits);
    }

    Grid read() {
        Map<List<String>, List<ConfigFile>> files = filesByParent();
        List<Group> groups = new ArrayList<>();
        List<String> excluded = new ArrayList<>();
        tree.forEach((key, node) -> {
            if (node.kind() == ObjectClass.GROUP) {
                groups.add(groupReader.read(
                        node.name(), node.entry(), fieldsOf(node), files.getOrDefault(key, List.of())));
            } else if (node.kind() == ObjectClass.EXCLUDE_LIST) {
                excluded.addAll(groupReader
                        .hosts(fieldsOf(node), AttributeType.EXCLUDED_HOST)
                        .names());
            }
        });
        Fields fields = fieldsOf(top);
        Grid grid = new Grid(
                top.name(),
                top.place(),
                fields.one(
                        AttributeType.VERSION,
                        "1, 2 or 3, or a full version such as 3.4.1",
                        text -> HadoopVersion.parse(text).map(valid -> text)),
                fields.one(AttributeType.ADMIT_LISTED_ONLY, "TRUE or FALSE", GridReader::truth)
                        .orElse(false),
                DeclarationsReader.read(fields, files.getOrDefault(List.of(), List.of()), dialect),
                groups,
                fields.one(AttributeType.REVISION, "a whole number", Form::integer)
                        .map(Long::valueOf),
                HostSet.of(excluded));
        return Repeats.remove(grid, problems);
    }

    private Map<List<String>, List<ConfigFile>> filesByParent() {
        Map<List<String>, List<ConfigFile>> files = new HashMap<>();
        tree.forEach((key, node) -> {
            if (node.kind() == ObjectClass.FILE) {
                List<String> parent = key.subList(0, key.size() - 1);
                requireParent(node, tree.get(parent));
                FileEntries.read(node.name(), node.place(), fieldsOf(node))
                        .ifPresent(files.computeIfAbsent(parent, unused -> new ArrayList<>())::add);
            }
        });
        return files;
    }

    private void requireParent(Node file, @Nullable Node parent) {
        if (dialect == Dialect.TYPED && (parent == null || parent.kind() == ObjectClass.FILE)) {
            String group = file.position().path().get(0).name();
            List<String> groups = tree.values().stream()
                    .filter(node -> node.kind() == ObjectClass.GROUP)
                    .map(Node::name)
                    .toList();
            problems.error(
                    "missing-parent",
                    file.place(),
                    file.title() + " is in group " + Quotes.of(group) + ", which grid " + top.name() + " does not have."
                            + Names.didYouMean(group, groups));
        }
    }

    private Fields fieldsOf(Node node) {
        return new SchemaCheck(node.title(), node.kind(), dialect, problems).fieldsOf(node.entry(), node.name());
    }

    private String spelling(String group) {
        Node node = tree.get(new Position(top.name(), List.of(new Position.Step(AttributeType.CN.ldapName(), group)))
                .key());
        return node == null ? group : node.name();
    }

    private static Optional<Boolean> truth(String text) {
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                ? Optional.of(Boolean.parseBoolean(text))
                : Optional.empty();
    }
}
