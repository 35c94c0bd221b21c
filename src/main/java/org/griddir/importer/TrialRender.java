package org.griddir.importer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.griddir.compare.Comparison;
import org.griddir.compare.ConfDifference;
import org.griddir.confdir.ConfDirContents;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.render.Renderer;
import org.griddir.render.RunLayout;
import org.griddir.resolve.HostKinds;
import org.griddir.spi.daemon.HostConfig;

/** Renders a grid for the hosts that it was imported from, and compares the result with their conf dirs. */
final class TrialRender {
    private static final RunLayout LAYOUT = new RunLayout(Path.of("/var/lib/griddir"), Optional.empty());

    private final List<HostDifference> differences = new ArrayList<>();
    private final Problems problems = new Problems();

    /** A difference that the import itself would cause on some hosts. */
    private record HostDifference(SourceDir dir, HostSet hosts, ConfDifference difference) {
        String nameAndValue() {
            return difference.name()
                    + difference.after().map(value -> " = " + value.text()).orElse("");
        }
    }

    TrialRender(Grid grid, Map<SourceDir, DirSelection> selections) {
        Map<String, SourceDir> dirByHost = new HashMap<>();
        for (SourceDir dir : selections.keySet()) {
            for (String host : dir.hosts().names()) {
                dirByHost.put(host, dir);
            }
        }
        for (HostKinds.Kind kind : HostKinds.of(grid)) {
            Map<SourceDir, List<String>> hostsByDir = kind.hosts().names().stream()
                    .collect(Collectors.groupingBy(dirByHost::get, LinkedHashMap::new, Collectors.toList()));
            for (Map.Entry<SourceDir, List<String>> alike : hostsByDir.entrySet()) {
                SourceDir dir = alike.getKey();
                HostSet hosts = HostSet.of(alike.getValue());
                HostConfig config = kind.resolve(hosts.names().get(0), problems);
                ConfDirContents contents = new ConfDirContents(Renderer.render(config, LAYOUT), Map.of());
                for (ConfDifference difference : Comparison.of(dir.view(), contents, config.configuration())
                        .differences()) {
                    if (!Objects.requireNonNull(selections.get(dir)).explains(difference)) {
                        differences.add(new HostDifference(dir, hosts, difference));
                    }
                }
            }
        }
    }

    /**
     * Declares as empty each key that griddir would derive and that would change Hadoop's behaviour: for the whole grid,
     * where no host has that key. Returns whether there were any.
     */
    boolean suppressDerivedKeys(Map<SourceDir, Set<ImportedItem>> itemsByDir, ImportNotes notes) {
        Set<String> declared = new HashSet<>();
        for (Set<ImportedItem> items : itemsByDir.values()) {
            for (ImportedItem item : items) {
                if (item instanceof ImportedItem.KeyValue property) {
                    declared.add(property.key());
                }
            }
        }
        Set<ImportedItem> everywhere = new LinkedHashSet<>();
        boolean added = false;
        for (HostDifference found : differences) {
            ConfDifference difference = found.difference();
            if (difference.matters()
                    && difference.kind() == ConfDifference.Kind.ADDED
                    && difference.key().isPresent()) {
                String key = difference.key().get();
                Set<ImportedItem> items = declared.contains(key) ? itemsByDir.get(found.dir()) : everywhere;
                added |= Objects.requireNonNull(items).add(ImportedItem.KeyValue.empty(difference.file(), key));
                notes.add(ImportNote.Topic.HELD_BACK, found.nameAndValue(), found.hosts());
            }
        }
        for (Set<ImportedItem> items : itemsByDir.values()) {
            items.addAll(everywhere);
        }
        return added;
    }

    /** @param given the hosts whose conf dirs were read, and not guessed */
    void report(HostSet given, ImportNotes notes) {
        for (Problem problem : problems.list()) {
            notes.add(ImportNote.Topic.WARNING, problem.toString());
        }
        for (HostDifference found : differences) {
            ConfDifference difference = found.difference();
            if (!difference.matters() && difference.kind() == ConfDifference.Kind.ADDED) {
                String reason = difference.harmless().orElseThrow();
                notes.add(ImportNote.Topic.ADDED, found.nameAndValue() + " (" + reason + ")", found.hosts());
            } else if (difference.matters()
                    && given.contains(found.hosts().names().get(0))) {
                notes.add(
                        ImportNote.Topic.WARNING,
                        difference.name() + " would be " + difference.kind().label(),
                        found.hosts());
            }
        }
    }
}
