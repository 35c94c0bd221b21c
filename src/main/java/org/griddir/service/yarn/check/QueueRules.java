package org.griddir.service.yarn.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;

/** The tree of YARN's capacity queues, and what leads jobs to them. */
final class QueueRules {
    private static final String MAPPINGS = CapacityQueue.PREFIX + "queue-mappings";

    private QueueRules() {}

    static void check(CapacityQueue root, Configuration client, Problems problems) {
        if (root.isLeaf() && !root.createsChildren()) {
            problems.error(
                    "queue",
                    root.place(),
                    "the ResourceManager does not start without a queue. List one in " + root.key("queues")
                            + ", in capacity-scheduler.xml if the grid has that file.");
        }
        List<CapacityQueue> queues = root.tree();
        Set<String> leafNames = new HashSet<>();
        for (CapacityQueue queue : queues) {
            checkChildren(queue, leafNames, problems);
        }
        if (!root.isLeaf() && !placesJobs(root)) {
            checkDefaultQueue(root, client, problems);
        }
        root.configuration().getIfKnown(MAPPINGS).ifPresent(mappings -> checkMappings(mappings, queues, problems));
    }

    private static void checkChildren(CapacityQueue parent, Set<String> leafNames, Problems problems) {
        HadoopVersion version = parent.configuration().version();
        Set<String> seen = new HashSet<>();
        List<String> repeats =
                parent.childNames().stream().filter(name -> !seen.add(name)).toList();
        for (CapacityQueue child : parent.children()) {
            if (repeats.contains(child.name())) {
                problems.error(
                        "queue",
                        parent.place(),
                        parent.key("queues") + " lists " + child.name()
                                + " twice, so its share counts twice. List it once.");
            }
            if (child.isLeaf() && !leafNames.add(child.name()) && !HadoopFeature.MODERN_QUEUES.isIn(version)) {
                problems.error(
                        "queue",
                        parent.place(),
                        "two queues are called " + child.name() + ", which Hadoop " + version
                                + " refuses. Rename one.");
            }
            if (parent.is("state", "STOPPED") && child.is("state", "RUNNING")) {
                Value state = child.get("state").orElseThrow();
                problems.error(
                        "queue",
                        state.place(),
                        "the ResourceManager does not start with " + state
                                + " under a stopped parent. Stop both, or neither.");
            }
        }
    }

    private static boolean placesJobs(CapacityQueue root) {
        Configuration configuration = root.configuration();
        return root.createsChildren()
                || configuration.isSet(MAPPINGS)
                || configuration.isSet(CapacityQueue.PREFIX + "mapping-rule-json")
                || configuration.isSet(CapacityQueue.PREFIX + "mapping-rule-json-file");
    }

    private static void checkDefaultQueue(CapacityQueue root, Configuration client, Problems problems) {
        Optional<Value> found = client.getIfKnown("mapreduce.job.queuename");
        if (found.isEmpty()) {
            return;
        }
        Value name = found.get();
        if (root.tree().stream().noneMatch(queue -> queue.isCalled(name.trimmed()) && queue.isLeaf())) {
            problems.warning(
                    "no-default-queue",
                    name.isWritten() ? name.place() : root.place(),
                    "jobs that name no queue fail, because there is no leaf queue " + name.text()
                            + ". Add it, or set mapreduce.job.queuename or " + MAPPINGS + ".");
        }
    }

    private static void checkMappings(Value mappings, List<CapacityQueue> queues, Problems problems) {
        boolean anyMayAppear = queues.stream().anyMatch(CapacityQueue::createsChildren);
        for (String mapping : mappings.items()) {
            String target = mapping.substring(mapping.lastIndexOf(':') + 1).strip();
            if (!mapping.matches("[ug]\\s*:[^:]+:[^:]+")) {
                problems.error(
                        "queue",
                        mappings.place(),
                        "the ResourceManager cannot read " + mapping + " in " + mappings.key()
                                + ". Write u:USER:QUEUE or g:GROUP:QUEUE.");
            } else if (!target.contains("%")
                    && !anyMayAppear
                    && queues.stream().noneMatch(queue -> queue.isCalled(target))) {
                problems.error(
                        "unknown-queue",
                        mappings.place(),
                        "the ResourceManager does not start, because " + mappings.key() + " leads to queue " + target
                                + ", which does not exist. Add it, or correct the name.");
            }
        }
    }
}
