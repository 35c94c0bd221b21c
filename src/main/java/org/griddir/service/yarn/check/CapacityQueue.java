package org.griddir.service.yarn.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.Place;
import org.griddir.spi.check.JobCluster;

/** One queue of YARN's capacity scheduler, by its path, such as {@code root.etl}. */
record CapacityQueue(Configuration configuration, String path) {
    static final String SCHEDULER = "yarn.resourcemanager.scheduler.class";
    static final String PREFIX = "yarn.scheduler.capacity.";

    private static final String STORE = "yarn.scheduler.configuration.store.class";

    /** The root, where that scheduler runs and its queues stand in properties that are all known. */
    static Optional<CapacityQueue> rootOf(JobCluster cluster) {
        Configuration configuration = cluster.configuration();
        if (!configuration.text(SCHEDULER).orElse("").endsWith(".CapacityScheduler")
                || cluster.master().config().file("capacity-scheduler.xml").isPresent()
                || !configuration.text(STORE).orElse("file").equalsIgnoreCase("file")) {
            return Optional.empty();
        }
        for (Property property : configuration.properties()) {
            String key = property.key();
            if (key.startsWith(PREFIX)
                    && key.endsWith(".queues")
                    && configuration.isSet(key)
                    && configuration.getIfKnown(key).isEmpty()) {
                return Optional.empty();
            }
        }
        return Optional.of(new CapacityQueue(configuration, "root"));
    }

    String name() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    boolean isRoot() {
        return path.equals("root");
    }

    String key(String setting) {
        return PREFIX + path + "." + setting;
    }

    Optional<Value> get(String setting) {
        return configuration.getIfKnown(key(setting));
    }

    boolean is(String setting, String word) {
        return configuration.is(key(setting), word);
    }

    /** Where its children are listed. */
    Place place() {
        return get("queues").map(Value::place).orElse(configuration.home());
    }

    List<String> childNames() {
        return configuration.list(key("queues"));
    }

    List<CapacityQueue> children() {
        return childNames().stream()
                .distinct()
                .map(child -> new CapacityQueue(configuration, path + "." + child))
                .toList();
    }

    boolean isLeaf() {
        return childNames().isEmpty();
    }

    /** This queue and all below it. */
    List<CapacityQueue> tree() {
        List<CapacityQueue> tree = new ArrayList<>(List.of(this));
        for (CapacityQueue child : children()) {
            tree.addAll(child.tree());
        }
        return tree;
    }

    boolean createsChildren() {
        return is("auto-create-child-queue.enabled", "true") || is("auto-queue-creation-v2.enabled", "true");
    }

    /** Whether a job or a mapping that gives this name means this queue. */
    boolean isCalled(String typed) {
        return path.equals(typed) || path.endsWith("." + typed);
    }
}
