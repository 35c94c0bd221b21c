package org.griddir.service.yarn.check;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.MapReduceRules;
import org.griddir.service.hadoop.check.TaskKind;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.JobCluster;

/** YARN's memory and cores, from the heap to the container to the node. */
final class ContainerRules {
    private static final long FAIR_SCHEDULERS_STEP = 1024;

    private final JobCluster cluster;
    private final Configuration master;
    private final Problems problems;
    private final Optional<Amount> largestNodeMemory;
    private final boolean enforcesMemory;

    ContainerRules(JobCluster cluster, Problems problems) {
        this.cluster = cluster;
        this.master = cluster.configuration();
        this.problems = problems;
        this.largestNodeMemory = ContainerResource.MEMORY.offeredByLargest(cluster.workers());
        this.enforcesMemory = cluster.workers().stream()
                .anyMatch(node -> !node.configuration().is("yarn.nodemanager.pmem-check-enabled", "false"));
    }

    void check() {
        for (ContainerResource resource : ContainerResource.values()) {
            resource.minimum(cluster.master()).ifPresent(least -> checkMinimum(resource, least));
            resource.maximum(cluster.master()).ifPresent(most -> checkMaximum(resource, most));
        }
        CapacityQueue.rootOf(cluster).ifPresent(root -> root.tree().forEach(this::checkQueueMaximum));
        for (Configuration job : MapReduceRules.jobsOf(cluster)) {
            MapReduceRules.checkSortBuffer(job, problems);
            if (!job.is("mapreduce.framework.name", "yarn")) {
                continue;
            }
            for (TaskKind task : TaskKind.values()) {
                for (ContainerResource resource : ContainerResource.values()) {
                    resource.askedBy(task, job).ifPresent(asked -> checkRequest(task, resource, asked));
                }
                checkHeap(task, job);
            }
            checkRoomOnASingleNode(job);
        }
    }

    private void checkMinimum(ContainerResource resource, Amount least) {
        Optional<Amount> most = resource.maximum(cluster.master());
        if (most.isPresent() && least.exceeds(most.get())) {
            problems.error(
                    "container-size",
                    least.placeWith(most.get()),
                    "the ResourceManager does not start, because " + least + " is above " + most.get()
                            + ". Lower the first, or raise the second.");
        }
        for (CheckedHost node : cluster.workers()) {
            Optional<Amount> offered = resource.offeredBy(node);
            if (offered.isPresent() && least.exceeds(offered.get())) {
                problems.error(
                        "node-size",
                        offered.get().placeWith(least),
                        "the ResourceManager turns away a NodeManager with " + resource.withUnit(offered.get())
                                + ", because " + least + ". Raise " + resource.nodeKey() + ", or lower the minimum.");
            }
        }
    }

    private void checkMaximum(ContainerResource resource, Amount most) {
        Optional<Amount> largest = resource.offeredByLargest(cluster.workers());
        if (most.value().isWritten() && largest.isPresent() && most.exceeds(largest.get())) {
            problems.warning(
                    "node-size",
                    most.place(),
                    most + " promises more than the largest NodeManager's " + resource.withUnit(largest.get())
                            + ", so such a container is never granted. Lower it, or raise " + resource.nodeKey() + ".");
        }
    }

    private void checkQueueMaximum(CapacityQueue queue) {
        Optional<Amount> own = Amount.of(queue.configuration(), queue.key("maximum-allocation-mb"));
        Optional<Amount> overall = ContainerResource.MEMORY.maximum(cluster.master());
        if (own.isPresent() && overall.isPresent() && own.get().exceeds(overall.get())) {
            problems.error(
                    "container-size",
                    own.get().place(),
                    "the ResourceManager does not start, because " + own.get() + " is above " + overall.get()
                            + ". Raise the second.");
        }
    }

    private void checkRequest(TaskKind task, ContainerResource resource, Amount asked) {
        String request = task + " asks for " + resource.withUnit(asked) + " by " + asked;
        Optional<Amount> most = resource.maximum(cluster.master());
        if (most.isPresent() && asked.exceeds(most.get())) {
            problems.error(
                    "container-size",
                    asked.placeWith(most.get()),
                    "jobs are rejected: " + request + ", and " + most.get()
                            + ". Lower the first, or raise the second.");
        } else if (resource == ContainerResource.MEMORY
                && largestNodeMemory.isPresent()
                && asked.exceeds(largestNodeMemory.get())) {
            problems.error(
                    "container-size",
                    asked.placeWith(largestNodeMemory.get()),
                    "jobs never run: " + request + ", and the largest NodeManager has "
                            + largestNodeMemory.get().number() + ". Ask for less, or raise " + resource.nodeKey()
                            + ".");
        }
    }

    private void checkHeap(TaskKind task, Configuration job) {
        Optional<Amount> heap = task.statedHeap(job);
        Optional<Amount> asked = task.container(job);
        if (heap.isEmpty() || asked.isEmpty() || heap.get().number() < granted(asked.get())) {
            return;
        }
        Place place = heap.get().placeWith(asked.get());
        String message = task + " outgrows its container as its heap fills: " + heap.get() + " allows "
                + heap.get().number() + " MB, and " + asked.get() + ". Keep the heap at about 80% of the container.";
        // A task's heap fills as data flows through it; a master's only for a very large job.
        if (enforcesMemory && task != TaskKind.MASTER && heap.get().number() > granted(asked.get())) {
            problems.error("heap-size", place, message);
        } else {
            problems.warning("heap-size", place, message);
        }
    }

    private void checkRoomOnASingleNode(Configuration job) {
        if (cluster.workers().size() != 1 || cluster.workers().get(0).count() != 1 || largestNodeMemory.isEmpty()) {
            return;
        }
        Amount node = largestNodeMemory.get();
        long forMaster = TaskKind.MASTER.container(job).map(this::granted).orElse(0L);
        long forMap = TaskKind.MAP.container(job).map(this::granted).orElse(0L);
        if (Math.max(forMaster, forMap) <= node.number() && forMaster + forMap > node.number()) {
            problems.warning(
                    "node-size",
                    node.place(),
                    "jobs hang: the application master takes " + forMaster + " of the only NodeManager's "
                            + node.number()
                            + " MB, which leaves no " + forMap + " for a map task. Ask for less, or raise "
                            + ContainerResource.MEMORY.nodeKey() + ".");
        }
    }

    /** The scheduler rounds a request up to its next step. */
    private long granted(Amount asked) {
        long least = ContainerResource.MEMORY
                .minimum(cluster.master())
                .map(Amount::number)
                .orElse(1L);
        long step = least;
        if (master.text(CapacityQueue.SCHEDULER).orElse("").endsWith("FairScheduler")) {
            step = Amount.positive(master, "yarn.scheduler.increment-allocation-mb")
                    .map(Amount::number)
                    .orElse(FAIR_SCHEDULERS_STEP);
        }
        return (Math.max(asked.number(), least) + step - 1) / step * step;
    }
}
