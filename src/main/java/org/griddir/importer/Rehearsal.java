package org.griddir.importer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.compare.Comparison;
import org.griddir.compare.ConfDifference;
import org.griddir.confdir.Contents;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.render.Renderer;
import org.griddir.render.RunLayout;
import org.griddir.resolve.HostKinds;
import org.griddir.spi.daemon.HostConfig;

/** Renders a grid for the hosts that it was imported from, and compares the result with their conf dirs. */
final class Rehearsal {
    private static final RunLayout LAYOUT = new RunLayout(Path.of("/var/lib/griddir"), Optional.empty());

    private final List<Finding> findings = new ArrayList<>();
    private final Problems problems = new Problems();

    /** A difference that the import itself would bring about on some hosts. */
    private record Finding(Source source, HostSet hosts, ConfDifference difference) {
        String what() {
            return difference.file() + difference.key().map(key -> ": " + key).orElse("");
        }

        String whatAndValue() {
            return what()
                    + difference.after().map(value -> " = " + value.text()).orElse("");
        }
    }

    Rehearsal(Grid grid, Map<Source, Holdings> holdings) {
        Map<String, Source> byHost = new HashMap<>();
        holdings.keySet().forEach(source -> source.hosts().names().forEach(host -> byHost.put(host, source)));
        for (HostKinds.Kind kind : HostKinds.of(grid)) {
            Map<Source, List<String>> alike = kind.hosts().names().stream()
                    .collect(Collectors.groupingBy(byHost::get, LinkedHashMap::new, Collectors.toList()));
            alike.forEach((source, hosts) -> differences(kind.resolve(hosts.get(0), problems), source).stream()
                    .filter(difference ->
                            !Objects.requireNonNull(holdings.get(source)).explains(difference))
                    .forEach(difference -> findings.add(new Finding(source, HostSet.of(hosts), difference))));
        }
    }

    /**
     * Declares as empty each key that griddir would add to some effect: for the whole grid, where no host has that key.
     * Returns whether there were any.
     */
    boolean holdBack(Map<Source, Set<Item>> items, Remarks remarks) {
        Set<String> declared = items.values().stream()
                .flatMap(Set::stream)
                .flatMap(item -> item instanceof Item.Key key ? Stream.of(key.key()) : Stream.empty())
                .collect(Collectors.toSet());
        Set<Item> everywhere = new LinkedHashSet<>();
        boolean added = false;
        for (Finding finding : findings) {
            ConfDifference difference = finding.difference();
            if (difference.matters()
                    && difference.kind() == ConfDifference.Kind.ADDED
                    && difference.key().isPresent()) {
                Item.Key unset =
                        Item.Key.unset(difference.file(), difference.key().get());
                Set<Item> holder = declared.contains(unset.key()) ? items.get(finding.source()) : everywhere;
                added |= Objects.requireNonNull(holder).add(unset);
                remarks.add(ImportNote.Topic.HELD_BACK, finding.whatAndValue(), finding.hosts());
            }
        }
        items.values().forEach(own -> own.addAll(everywhere));
        return added;
    }

    void report(HostSet given, Remarks remarks) {
        problems.list().forEach(problem -> remarks.add(ImportNote.Topic.WARNING, problem.toString()));
        for (Finding finding : findings) {
            ConfDifference difference = finding.difference();
            if (!difference.matters() && difference.kind() == ConfDifference.Kind.ADDED) {
                String reason = difference.harmless().orElseThrow();
                remarks.add(ImportNote.Topic.ADDED, finding.whatAndValue() + " (" + reason + ")", finding.hosts());
            } else if (difference.matters()
                    && given.contains(finding.hosts().names().get(0))) {
                remarks.add(
                        ImportNote.Topic.WARNING,
                        finding.what() + " would be " + difference.kind().label(),
                        finding.hosts());
            }
        }
    }

    private static List<ConfDifference> differences(HostConfig config, Source source) {
        Contents contents = new Contents(Renderer.render(config, LAYOUT), Map.of());
        return Comparison.of(source.view(), contents, config.configuration()).differences();
    }
}
