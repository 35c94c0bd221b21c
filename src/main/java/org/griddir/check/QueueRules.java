package org.griddir.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** The tree of YARN's capacity queues, and what names them. */
final class QueueRules {
    private static final List<String> SETTINGS = List.of(
            "queues",
            "capacity",
            "maximum-capacity",
            "state",
            "priority",
            "user-limit-factor",
            "minimum-user-limit-percent",
            "maximum-applications",
            "maximum-am-resource-percent",
            "maximum-allocation",
            "maximum-allocation-mb",
            "maximum-allocation-vcores",
            "max-parallel-apps",
            "acl_submit_applications",
            "acl_administer_queue",
            "acl_application_max_priority",
            "ordering-policy",
            "accessible-node-labels",
            "default-node-label-expression",
            "default-application-priority",
            "maximum-application-lifetime",
            "default-application-lifetime",
            "disable_preemption",
            "allow-zero-capacity-sum",
            "reservable");

    /** What can follow a queue's path and has more parts after it. */
    private static final Pattern NESTED_SETTING = Pattern.compile(
            "(accessible-node-labels|leaf-queue-template|auto-[\\w-]+|user-settings|ordering-policy|intra-queue-preemption|multi-node-sorting|user|reservation[\\w-]*)\\..*");

    private QueueRules() {}

    static void tree(JobCluster cluster, Problems problems) {
        Set<String> leaves = new HashSet<>();
        CapacityQueue.rootOf(cluster).stream().flatMap(CapacityQueue::tree).forEach(queue -> {
            List<String> listed = queue.conf().items(queue.key("queues"));
            if (queue.isRoot() && listed.isEmpty() && !queue.makesChildren()) {
                problems.error(
                        "queue",
                        queue.place(),
                        "the ResourceManager does not start without a queue. List one in " + queue.key("queues") + ".");
            }
            for (CapacityQueue child : queue.children()) {
                if (Collections.frequency(listed, child.name()) > 1) {
                    problems.error(
                            "queue",
                            queue.place(),
                            queue.key("queues") + " lists " + child.name()
                                    + " twice, so its share counts twice. List it once.");
                }
                if (child.children().isEmpty()
                        && !leaves.add(child.name())
                        && !HadoopFeature.MODERN_QUEUES.isIn(queue.conf().version())) {
                    problems.error(
                            "queue",
                            queue.place(),
                            "two queues are called " + child.name() + ", which Hadoop "
                                    + queue.conf().version() + " refuses. Rename one.");
                }
                if (queue.conf().is(queue.key("state"), "STOPPED")) {
                    queue.conf()
                            .where(child.key("state"), "RUNNING")
                            .ifPresent(state -> problems.error(
                                    "queue",
                                    state.place(),
                                    "the ResourceManager does not start with " + state
                                            + " under a stopped parent. Stop both, or neither."));
                }
            }
        });
    }

    static void defaultQueue(JobCluster cluster, Problems problems) {
        CapacityQueue.rootOf(cluster)
                .filter(root -> !root.children().isEmpty() && !placesJobs(root))
                .ifPresent(root -> cluster.client()
                        .get("mapreduce.job.queuename")
                        .filter(name -> root.tree()
                                .noneMatch(queue -> queue.isCalled(name.text().strip())
                                        && queue.children().isEmpty()))
                        .ifPresent(name -> problems.warning(
                                "no-default-queue",
                                name.isWritten() ? name.place() : root.place(),
                                "jobs that name no queue fail, because there is no leaf queue " + name.text()
                                        + ". Add it, or set mapreduce.job.queuename or " + CapacityQueue.PREFIX
                                        + "queue-mappings.")));
    }

    private static boolean placesJobs(CapacityQueue root) {
        return root.makesChildren()
                || Stream.of("queue-mappings", "mapping-rule-json", "mapping-rule-json-file")
                        .anyMatch(key -> root.conf().has(CapacityQueue.PREFIX + key));
    }

    static void unknownQueues(JobCluster cluster, Problems problems) {
        CapacityQueue.rootOf(cluster).ifPresent(root -> {
            List<CapacityQueue> queues = root.tree().toList();
            for (Value value : root.conf().written()) {
                queues.stream()
                        .filter(queue -> value.key().startsWith(queue.key("")))
                        .max(Comparator.comparingInt(queue -> queue.path().length()))
                        .ifPresent(queue -> unknownQueue(queue, value, problems));
            }
        });
    }

    private static void unknownQueue(CapacityQueue nearest, Value value, Problems problems) {
        String rest = value.key().substring(nearest.key("").length());
        int dot = rest.indexOf('.');
        if (dot > 0 && !NESTED_SETTING.matcher(rest).matches() && !nearest.makesChildren()) {
            String child = rest.substring(0, dot);
            problems.warning(
                    "unknown-queue",
                    value.place(),
                    value.key() + " does nothing, because " + nearest.key("queues") + " does not list " + child
                            + ". List it, or remove the key."
                            + Names.didYouMean(
                                    child,
                                    nearest.children().stream()
                                            .map(CapacityQueue::name)
                                            .toList()));
        } else if (dot < 0 && !SETTINGS.contains(rest)) {
            Names.nearest(rest, SETTINGS)
                    .ifPresent(meant -> problems.warning(
                            "unknown-key",
                            value.place(),
                            "the scheduler does not read " + value.key() + ". Did you mean \"" + nearest.key(meant)
                                    + "\"?"));
        }
    }

    static void mappings(JobCluster cluster, Problems problems) {
        CapacityQueue.rootOf(cluster)
                .ifPresent(root -> root.conf()
                        .get(CapacityQueue.PREFIX + "queue-mappings")
                        .ifPresent(mappings -> {
                            for (String mapping : mappings.items()) {
                                String target = mapping.substring(mapping.lastIndexOf(':') + 1)
                                        .strip();
                                if (!mapping.matches("[ug]\\s*:[^:]+:[^:]+")) {
                                    problems.error(
                                            "queue",
                                            mappings.place(),
                                            "the ResourceManager cannot read " + mapping + " in " + mappings.key()
                                                    + ". Write u:USER:QUEUE or g:GROUP:QUEUE.");
                                } else if (!target.contains("%")
                                        && root.tree()
                                                .noneMatch(queue -> queue.makesChildren() || queue.isCalled(target))) {
                                    problems.error(
                                            "unknown-queue",
                                            mappings.place(),
                                            "the ResourceManager does not start, because " + mappings.key()
                                                    + " leads to queue " + target
                                                    + ", which does not exist. Add it, or correct the name.");
                                }
                            }
                        }));
    }

    static void settings(JobCluster cluster, Problems problems) {
        Optional<Amount> largest = cluster.conf().positive("yarn.scheduler.maximum-allocation-mb");
        CapacityQueue.rootOf(cluster).stream().flatMap(CapacityQueue::tree).forEach(queue -> {
            queue.get("state")
                    .filter(state -> !state.text().strip().matches("(?i)RUNNING|STOPPED"))
                    .ifPresent(state -> problems.error(
                            "queue",
                            state.place(),
                            "the ResourceManager does not start with " + state + ". Write RUNNING or STOPPED."));
            queue.get("maximum-allocation-mb")
                    .flatMap(Amount::of)
                    .filter(own -> largest.filter(own::exceeds).isPresent())
                    .ifPresent(own -> problems.error(
                            "container-size",
                            own.place(),
                            "the ResourceManager does not start, because " + own + " is above " + largest.orElseThrow()
                                    + ". Raise the second."));
            queue.get("maximum-am-resource-percent")
                    .filter(part -> part.decimal().orElse(0.0) > 1)
                    .ifPresent(part -> problems.warning(
                            "value-unit",
                            part.place(),
                            part + " is hardly what was meant. It is a fraction: for 20%, write 0.2."));
            queue.get("minimum-user-limit-percent")
                    .filter(part -> part.decimal().orElse(0.0) > 100)
                    .ifPresent(part -> problems.warning(
                            "value-unit",
                            part.place(),
                            part + " is hardly what was meant. It is a percentage, up to 100."));
        });
    }
}
