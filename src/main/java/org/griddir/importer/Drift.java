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

/** Tells where hosts differ, since that is often a change which never reached them all. */
final class Drift {
    private static final int VARIANTS_SHOWN = 6;

    private Drift() {}

    static void report(Map<Source, Set<Item>> items, Remarks remarks) {
        SortedMap<String, Map<Item, Set<Source>>> variants = new TreeMap<>();
        items.forEach((source, own) ->
                own.forEach(item -> variants.computeIfAbsent(item.identity(), first -> new LinkedHashMap<>())
                        .computeIfAbsent(item, first -> new LinkedHashSet<>())
                        .add(source)));
        variants.forEach((identity, holders) -> {
            if (holders.values().stream().noneMatch(sources -> sources.size() == items.size())) {
                remarks.add(ImportNote.Topic.DIFFERENT, identity + ": " + describe(holders, items.keySet()));
            }
        });
    }

    private static String describe(Map<Item, Set<Source>> holders, Set<Source> all) {
        List<Map.Entry<String, HostSet>> variants = new ArrayList<>();
        Set<Source> without = new HashSet<>(all);
        holders.forEach((item, sources) -> {
            variants.add(Map.entry(item.shown(), Source.hostsOf(sources.stream().map(Source::hosts))));
            without.removeAll(sources);
        });
        if (!without.isEmpty()) {
            variants.add(Map.entry("absent", Source.hostsOf(without.stream().map(Source::hosts))));
        }
        String commonest = variants.stream()
                .sorted(Comparator.comparingInt(variant -> -variant.getValue().size()))
                .limit(VARIANTS_SHOWN)
                .map(variant -> variant.getKey() + " on " + HostRanges.fold(variant.getValue()))
                .collect(joining("; "));
        int more = variants.size() - VARIANTS_SHOWN;
        return more > 0 ? commonest + "; and " + more + " more" : commonest;
    }
}
