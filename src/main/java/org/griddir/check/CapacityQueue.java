package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.model.Place;

/** One queue of YARN's capacity scheduler, by its path, such as {@code root.etl}. */
record CapacityQueue(Conf conf, String path) {
    static final String PREFIX = "yarn.scheduler.capacity.";
    static final String LABELS = "accessible-node-labels";

    /** The root, where that scheduler runs and its queues stand in properties. */
    static Optional<CapacityQueue> rootOf(JobCluster cluster) {
        Conf conf = cluster.conf();
        boolean inProperties = cluster.master().file("capacity-scheduler.xml").isEmpty()
                && (!conf.has("yarn.scheduler.configuration.store.class")
                        || conf.is("yarn.scheduler.configuration.store.class", "file"));
        boolean known = conf.all().stream()
                .filter(property -> property.key().startsWith(PREFIX)
                        && property.key().endsWith(".queues")
                        && !property.value().isEmpty())
                .allMatch(property -> conf.get(property.key()).isPresent());
        return conf.endsWith("yarn.resourcemanager.scheduler.class", ".CapacityScheduler") && inProperties && known
                ? Optional.of(new CapacityQueue(conf, "root"))
                : Optional.empty();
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
        return conf.get(key(setting));
    }

    /** Where its children are listed. */
    Place place() {
        return get("queues").map(Value::place).orElse(conf.home());
    }

    List<CapacityQueue> children() {
        return conf.items(key("queues")).stream()
                .distinct()
                .map(child -> new CapacityQueue(conf, path + "." + child))
                .toList();
    }

    /** This queue and all below it. */
    Stream<CapacityQueue> tree() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(CapacityQueue::tree));
    }

    boolean makesChildren() {
        return conf.is(key("auto-create-child-queue.enabled"), "true")
                || conf.is(key("auto-queue-creation-v2.enabled"), "true");
    }

    /** Whether a job or a mapping that gives this name means this queue. */
    boolean isCalled(String typed) {
        return path.equals(typed) || path.endsWith("." + typed);
    }
}
