package org.griddir.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Origin;

/** A job master's queues, and the settings under which the capacity scheduler lets removed ones run dry. */
public final class Queues {
    private static final String PREFIX = "yarn.scheduler.capacity.";
    private static final String FILE = "capacity-scheduler.xml";

    private final HostConfig config;
    private final Map<String, String> amended = new TreeMap<>();

    private Queues(HostConfig config) {
        this.config = config;
    }

    /** A JobTracker's by name, and a ResourceManager's by path, as in {@code root.teams.etl}. */
    static List<String> of(HostConfig config) {
        if (config.daemons().contains(Daemon.JOB_TRACKER)) {
            return split(config.properties().effective("mapred.queue.names", ""));
        }
        return new Queues(config).below("root").toList();
    }

    /** Those of a ResourceManager's queues that the configuration no longer has. */
    public static SortedSet<String> removed(Set<String> held, HostConfig config) {
        List<String> wanted = of(config);
        return held.stream()
                .filter(path -> !wanted.isEmpty() && !wanted.contains(path))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The configuration with the removed queues put back, stopped and with no share. */
    public static HostConfig keeping(SortedSet<String> removed, HostConfig config) {
        if (removed.isEmpty()) {
            return config;
        }
        Queues queues = new Queues(config);
        removed.forEach(path -> queues.putBack(path, removed));
        Origin origin = new Origin.Rule("a removed queue drains", config.grid().place());
        List<Property> all = new ArrayList<>(config.properties().all());
        all.removeIf(property -> queues.amended.containsKey(property.key()));
        queues.amended.forEach(
                (key, value) -> all.add(new Property(FILE, key, value, false, Layer.DERIVED, origin, List.of())));
        return config.withProperties(all);
    }

    private void putBack(String path, Set<String> removed) {
        String parent = path.substring(0, path.lastIndexOf('.'));
        List<String> siblings = new ArrayList<>(childrenOf(parent));
        String share = siblings.isEmpty() && !removed.contains(parent)
                ? "100"
                : nothingLike(siblings.stream()
                        .findFirst()
                        .flatMap(first -> value(parent + "." + first + ".capacity"))
                        .orElse(""));
        siblings.add(path.substring(parent.length() + 1));
        amended.put(PREFIX + parent + ".queues", String.join(",", siblings));
        amended.put(PREFIX + path + ".capacity", share);
        amended.put(PREFIX + path + ".state", "STOPPED");
        // With no share, each user would otherwise be held to one container.
        amended.put(PREFIX + path + ".user-limit-factor", "10000");
    }

    // Siblings must all have percentages, weights or amounts.
    private static String nothingLike(String share) {
        return share.strip().startsWith("[")
                ? "[memory=0,vcores=0]"
                : share.strip().endsWith("w") ? "0w" : "0";
    }

    private Stream<String> below(String parent) {
        return childrenOf(parent).stream()
                .map(child -> parent + "." + child)
                .flatMap(path -> Stream.concat(Stream.of(path), below(path)));
    }

    private List<String> childrenOf(String parent) {
        return split(value(parent + ".queues"));
    }

    private Optional<String> value(String suffix) {
        return Optional.ofNullable(amended.get(PREFIX + suffix))
                .or(() -> config.properties().value(PREFIX + suffix));
    }

    private static List<String> split(Optional<String> list) {
        return Stream.of(list.orElse("").split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
