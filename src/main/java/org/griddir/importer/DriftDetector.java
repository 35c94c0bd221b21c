package org.griddir.importer;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** Reports where hosts differ, since that is often a change which never reached them all. */
final class DriftDetector {
    private static final int VARIANTS_SHOWN = 6;

    private record Variant(String value, HostSet hosts) {}

    private DriftDetector() {}

    static void report(Map<SourceDir, Set<ImportedItem>> itemsByDir, ImportNotes notes) {
        SortedMap<String, Map<ImportedItem, Set<SourceDir>>> byName = new TreeMap<>();
        for (Map.Entry<SourceDir, Set<ImportedItem>> dir : itemsByDir.entrySet()) {
            for (ImportedItem item : dir.getValue()) {
                byName.computeIfAbsent(item.name(), first -> new LinkedHashMap<>())
                        .computeIfAbsent(item, first -> new LinkedHashSet<>())
                        .add(dir.getKey());
            }
        }
        for (Map.Entry<String, Map<ImportedItem, Set<SourceDir>>> named : byName.entrySet()) {
            if (named.getValue().values().stream().noneMatch(dirs -> dirs.size() == itemsByDir.size())) {
                notes.add(
                        ImportNote.Topic.DIFFERENT,
                        named.getKey() + ": " + describe(named.getValue(), itemsByDir.keySet()));
            }
        }
    }

    private static String describe(Map<ImportedItem, Set<SourceDir>> dirsByValue, Set<SourceDir> all) {
        List<Variant> variants = new ArrayList<>();
        Set<SourceDir> lacking = new HashSet<>(all);
        for (Map.Entry<ImportedItem, Set<SourceDir>> value : dirsByValue.entrySet()) {
            variants.add(new Variant(value.getKey().describe(), SourceDir.hostsOf(value.getValue())));
            lacking.removeAll(value.getValue());
        }
        if (!lacking.isEmpty()) {
            variants.add(new Variant("absent", SourceDir.hostsOf(lacking)));
        }
        variants.sort(Comparator.comparingInt(variant -> -variant.hosts().size()));
        String text = variants.stream()
                .limit(VARIANTS_SHOWN)
                .map(variant -> variant.value() + " on " + HostRanges.fold(variant.hosts()))
                .collect(joining("; "));
        if (variants.size() > VARIANTS_SHOWN) {
            text += "; and " + (variants.size() - VARIANTS_SHOWN) + " more";
        }
        return text;
    }
}
