package org.griddir.service.yarn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.model.Origin;
import org.griddir.spi.daemon.HostConfig;

/** The capacity scheduler's queues, by path, and the settings under which it lets removed ones drain. */
public final class CapacityQueues {
    static final String PREFIX = "yarn.scheduler.capacity.";
    static final String FILE = "capacity-scheduler.xml";

    private CapacityQueues() {}

    /** Such as {@code root.teams.etl}, parents first. */
    static List<String> paths(Configuration configuration) {
        List<String> paths = new ArrayList<>(childrenOf("root", configuration));
        for (int next = 0; next < paths.size(); next++) {
            paths.addAll(childrenOf(paths.get(next), configuration));
        }
        return paths;
    }

    static List<String> childrenOf(String parent, Configuration configuration) {
        return configuration.list(PREFIX + parent + ".queues").stream()
                .distinct()
                .map(child -> parent + "." + child)
                .toList();
    }

    /** Those of a running ResourceManager's queues that the configuration no longer has. */
    public static SortedSet<String> removed(Set<String> running, HostConfig config) {
        List<String> wanted = paths(config.configuration());
        SortedSet<String> removed = new TreeSet<>();
        if (!wanted.isEmpty()) {
            removed.addAll(running);
            removed.removeAll(Set.copyOf(wanted));
        }
        return removed;
    }

    /** The configuration with the removed queues put back, stopped and with no share. */
    public static HostConfig keeping(SortedSet<String> removed, HostConfig config) {
        Origin origin = new Origin.Rule("a removed queue drains", config.grid().place());
        Configuration configuration = config.configuration();
        for (String path : removed) {
            Map<String, String> amended = puttingBack(path, removed, configuration);
            List<Property> all = new ArrayList<>(configuration.properties());
            all.removeIf(property -> amended.containsKey(property.key()));
            amended.forEach(
                    (key, value) -> all.add(new Property(FILE, key, value, false, Layer.DERIVED, origin, List.of())));
            configuration = configuration.withProperties(all);
        }
        return config.withConfiguration(configuration);
    }

    private static Map<String, String> puttingBack(String path, Set<String> removed, Configuration configuration) {
        String parent = path.substring(0, path.lastIndexOf('.'));
        List<String> siblings = new ArrayList<>(configuration.list(PREFIX + parent + ".queues"));
        String share = "0";
        if (!siblings.isEmpty()) {
            share = nothingLike(configuration
                    .text(PREFIX + parent + "." + siblings.get(0) + ".capacity")
                    .orElse(""));
        } else if (!removed.contains(parent)) {
            share = "100";
        }
        siblings.add(path.substring(parent.length() + 1));
        Map<String, String> amended = new TreeMap<>();
        amended.put(PREFIX + parent + ".queues", String.join(",", siblings));
        amended.put(PREFIX + path + ".capacity", share);
        amended.put(PREFIX + path + ".state", "STOPPED");
        // With no share, each user would otherwise be held to one container.
        amended.put(PREFIX + path + ".user-limit-factor", "10000");
        return amended;
    }

    // Siblings must all have percentages, weights or amounts.
    private static String nothingLike(String share) {
        if (share.startsWith("[")) {
            return "[memory=0,vcores=0]";
        }
        return share.endsWith("w") ? "0w" : "0";
    }
}
