package org.griddir.service.mr1.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.MapReduceRules;
import org.griddir.service.hadoop.check.TaskKind;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.JobCluster;

/** A JobTracker's slots, and its limits on the memory of a task. */
final class SlotRules {
    private static final List<TaskKind> TASKS = List.of(TaskKind.MAP, TaskKind.REDUCE);
    private static final List<String> LIMIT_KEYS = List.of(
            "mapred.cluster.map.memory.mb",
            "mapred.cluster.reduce.memory.mb",
            "mapred.cluster.max.map.memory.mb",
            "mapred.cluster.max.reduce.memory.mb");

    private SlotRules() {}

    static void check(JobCluster cluster, Problems problems) {
        for (TaskKind task : TASKS) {
            checkSlots(task, cluster, problems);
        }
        boolean limitsMemory = checkAllLimitsAreSet(cluster.configuration(), problems);
        for (Configuration job : MapReduceRules.jobsOf(cluster)) {
            MapReduceRules.checkSortBuffer(job, problems);
            for (TaskKind task : TASKS) {
                if (limitsMemory) {
                    checkMemoryLimit(task, job, cluster.configuration(), problems);
                }
                checkProcessLimit(task, job, problems);
            }
        }
    }

    private static void checkSlots(TaskKind task, JobCluster cluster, Problems problems) {
        String key = "mapred.tasktracker." + wordFor(task) + ".tasks.maximum";
        List<CheckedHost> workers = cluster.workers();
        if (!workers.isEmpty()
                && workers.stream().allMatch(worker -> worker.configuration().is(key, "0"))) {
            problems.warning(
                    "no-workers",
                    workers.get(0).configuration().get(key).orElseThrow().place(),
                    "no TaskTracker of " + cluster.group().name() + " has a slot for " + task
                            + ", so jobs wait for ever. Raise " + key + " on some.");
        }
    }

    /** Returns whether the limits are in force. */
    private static boolean checkAllLimitsAreSet(Configuration tracker, Problems problems) {
        List<Amount> set = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (String key : LIMIT_KEYS) {
            Optional<Amount> limit = Amount.positive(tracker, key);
            if (limit.isPresent()) {
                set.add(limit.get());
            } else {
                missing.add(key);
            }
        }
        if (!set.isEmpty() && !missing.isEmpty()) {
            problems.warning(
                    "task-memory",
                    set.get(0).place(),
                    "the JobTracker ignores " + set.get(0) + " until all four limits are set. Also set "
                            + String.join(", ", missing) + ".");
        }
        return missing.isEmpty();
    }

    private static void checkMemoryLimit(TaskKind task, Configuration job, Configuration tracker, Problems problems) {
        Amount slot = Amount.of(tracker, "mapred.cluster." + wordFor(task) + ".memory.mb")
                .orElseThrow();
        Amount most = Amount.of(tracker, "mapred.cluster.max." + wordFor(task) + ".memory.mb")
                .orElseThrow();
        if (slot.exceeds(most)) {
            problems.warning(
                    "task-memory",
                    most.place(),
                    "no task may fill a slot, because " + most + " is below " + slot + ". Make it a multiple of that.");
        }
        Optional<Amount> found = Amount.of(job, "mapred.job." + wordFor(task) + ".memory.mb");
        if (found.isEmpty()) {
            return;
        }
        Amount asked = found.get();
        Optional<Amount> heap = task.statedHeap(job);
        if (asked.number() < 0) {
            problems.warning(
                    "task-memory",
                    slot.place(),
                    "with memory limits, the JobTracker rejects every job that does not set "
                            + asked.value().key() + ". Set it on the grid.");
        } else if (asked.exceeds(most)) {
            problems.error(
                    "task-memory",
                    asked.place(),
                    "the JobTracker rejects every job, because " + asked + " is above " + most
                            + ". Lower the first, or raise the second.");
        } else if (heap.isPresent() && !asked.exceeds(heap.get())) {
            problems.error(
                    "task-memory",
                    heap.get().placeWith(asked),
                    task + " is killed, because " + asked + " limits its virtual memory and its heap alone is "
                            + heap.get().number() + " MB. Allow about twice the heap.");
        }
    }

    private static void checkProcessLimit(TaskKind task, Configuration job, Problems problems) {
        Optional<Amount> limit = Amount.positive(job, "mapred." + wordFor(task) + ".child.ulimit");
        if (limit.isEmpty()) {
            limit = Amount.positive(job, "mapred.child.ulimit");
        }
        Optional<Amount> heap = task.statedHeap(job);
        if (limit.isPresent()
                && heap.isPresent()
                && heap.get().number() >= limit.get().number() / 1024) {
            problems.error(
                    "task-memory",
                    limit.get().place(),
                    "no task's JVM can start, because " + limit.get() + " is in kilobytes and the heap alone is "
                            + heap.get().number() + " MB. Allow at least "
                            + heap.get().number() * 2 * 1024 + ".");
        }
    }

    private static String wordFor(TaskKind task) {
        return task.name().toLowerCase(Locale.ROOT);
    }
}
