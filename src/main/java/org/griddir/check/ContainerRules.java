package org.griddir.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Problem;
import org.griddir.model.Problems;

/** YARN's memory and cores, from the heap to the container to the node. */
final class ContainerRules {
    /** What a container is measured in, with the keys that limit it. */
    private enum Resource {
        MEMORY("MB", "mb", "memory-mb", 8192),
        CORES("cores", "vcores", "cpu-vcores", 8);

        private final String unit;
        private final String suffix;
        private final String nodeKey;
        private final long usualNode;

        Resource(String unit, String suffix, String nodeSuffix, long usualNode) {
            this.unit = unit;
            this.suffix = suffix;
            this.nodeKey = "yarn.nodemanager.resource." + nodeSuffix;
            this.usualNode = usualNode;
        }

        Optional<Amount> limit(JobCluster cluster, String end) {
            return cluster.conf().positive("yarn.scheduler." + end + "-allocation-" + suffix);
        }

        Optional<Amount> askedBy(Task task, Conf job) {
            return this == MEMORY ? task.container(job) : task.cores(job);
        }

        /** Empty where the NodeManager, or tuning, measures its host. */
        Optional<Amount> of(Host node) {
            boolean measured = node.conf().is("yarn.nodemanager.resource.detect-hardware-capabilities", "true");
            return node.conf()
                    .amount(nodeKey)
                    .flatMap(given -> given.number() != -1
                            ? Optional.of(given)
                            : Optional.of(new Amount(usualNode, given.value())).filter(usual -> !measured));
        }

        Optional<Amount> ofLargestNode(JobCluster cluster) {
            List<Amount> nodes = cluster.workers().stream()
                    .flatMap(node -> of(node).stream())
                    .toList();
            return nodes.stream()
                    .max(Comparator.comparingLong(Amount::number))
                    .filter(largest -> nodes.size() == cluster.workers().size());
        }
    }

    private ContainerRules() {}

    static void allocationLimits(JobCluster cluster, Problems problems) {
        for (Resource resource : Resource.values()) {
            resource.limit(cluster, "minimum").ifPresent(least -> {
                resource.limit(cluster, "maximum")
                        .filter(least::exceeds)
                        .ifPresent(most -> problems.error(
                                "container-size",
                                least.placeWith(most),
                                "the ResourceManager does not start, because " + least + " is above " + most
                                        + ". Lower the first, or raise the second."));
                cluster.workers().stream()
                        .flatMap(node -> resource.of(node).stream())
                        .filter(least::exceeds)
                        .forEach(node -> problems.error(
                                "node-size",
                                node.placeWith(least),
                                "the ResourceManager turns away a NodeManager with " + node.number() + " "
                                        + resource.unit + ", because " + least + ". Raise " + resource.nodeKey
                                        + ", or lower the minimum."));
            });
            resource.limit(cluster, "maximum")
                    .filter(most -> most.value().isWritten())
                    .ifPresent(most -> resource.ofLargestNode(cluster)
                            .filter(most::exceeds)
                            .ifPresent(node -> problems.warning(
                                    "node-size",
                                    most.place(),
                                    most + " promises more than the largest NodeManager's " + node.number() + " "
                                            + resource.unit
                                            + ", so such a container is never granted. Lower it, or raise "
                                            + resource.nodeKey + ".")));
        }
    }

    static void requests(JobCluster cluster, Problems problems) {
        for (Conf job : jobsOnYarn(cluster)) {
            for (Task task : Task.values()) {
                for (Resource resource : Resource.values()) {
                    resource.askedBy(task, job).ifPresent(asked -> request(cluster, task, resource, asked, problems));
                }
            }
        }
    }

    private static void request(JobCluster cluster, Task task, Resource resource, Amount asked, Problems problems) {
        String asks = task + " asks for " + asked.number() + " " + resource.unit + " by " + asked;
        Optional<Amount> most = resource.limit(cluster, "maximum").filter(asked::exceeds);
        if (most.isPresent()) {
            problems.error(
                    "container-size",
                    asked.placeWith(most.get()),
                    "jobs are rejected: " + asks + ", and " + most.get() + ". Lower the first, or raise the second.");
        } else if (resource == Resource.MEMORY) {
            resource.ofLargestNode(cluster)
                    .filter(asked::exceeds)
                    .ifPresent(node -> problems.error(
                            "container-size",
                            asked.placeWith(node),
                            "jobs never run: " + asks + ", and the largest NodeManager has " + node.number()
                                    + ". Ask for less, or raise " + resource.nodeKey + "."));
        }
    }

    static void heaps(JobCluster cluster, Problems problems) {
        boolean enforced = cluster.workers().stream()
                .anyMatch(node -> !node.conf().is("yarn.nodemanager.pmem-check-enabled", "false"));
        for (Conf job : jobsOnYarn(cluster)) {
            for (Task task : Task.values()) {
                task.statedHeap(job)
                        .ifPresent(heap -> task.container(job)
                                .filter(asked -> heap.number() >= granted(cluster, asked))
                                .ifPresent(asked -> {
                                    // A task's heap fills as data flows through it; a master's only for a very large
                                    // job.
                                    boolean killed =
                                            enforced && task != Task.MASTER && heap.number() > granted(cluster, asked);
                                    problems.add(new Problem(
                                            killed ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                                            "heap-size",
                                            heap.placeWith(asked),
                                            task + " outgrows its container as its heap fills: " + heap + " allows "
                                                    + heap.number() + " MB, and " + asked
                                                    + ". Keep the heap at about 80% of the container."));
                                }));
            }
        }
    }

    static void roomForAJob(JobCluster cluster, Problems problems) {
        boolean oneNode =
                cluster.workers().size() == 1 && cluster.workers().get(0).count() == 1;
        Resource.MEMORY.ofLargestNode(cluster).filter(node -> oneNode).ifPresent(node -> {
            for (Conf job : jobsOnYarn(cluster)) {
                long master = Task.MASTER
                        .container(job)
                        .map(asked -> granted(cluster, asked))
                        .orElse(0L);
                long map = Task.MAP
                        .container(job)
                        .map(asked -> granted(cluster, asked))
                        .orElse(0L);
                if (Math.max(master, map) <= node.number() && master + map > node.number()) {
                    problems.warning(
                            "node-size",
                            node.place(),
                            "jobs hang: the application master takes " + master + " of the only NodeManager's "
                                    + node.number() + " MB, which leaves no " + map
                                    + " for a map task. Ask for less, or raise " + Resource.MEMORY.nodeKey + ".");
                }
            }
        });
    }

    /** The scheduler rounds a request up to its next step. */
    private static long granted(JobCluster cluster, Amount asked) {
        long least =
                Resource.MEMORY.limit(cluster, "minimum").map(Amount::number).orElse(1L);
        long step = cluster.conf().endsWith("yarn.resourcemanager.scheduler.class", "FairScheduler")
                ? cluster.conf()
                        .positive("yarn.scheduler.increment-allocation-mb")
                        .map(Amount::number)
                        .orElse(1024L)
                : least;
        return (Math.max(asked.number(), least) + step - 1) / step * step;
    }

    private static List<Conf> jobsOnYarn(JobCluster cluster) {
        return cluster.jobs().stream()
                .filter(job -> job.is("mapreduce.framework.name", "yarn"))
                .toList();
    }
}
