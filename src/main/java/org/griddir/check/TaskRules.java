package org.griddir.check;

import java.util.List;
import java.util.Locale;
import org.griddir.model.Problems;

/** The memory inside a task, and a JobTracker's limits around it. */
final class TaskRules {
    private static final double SAFE_SORT_PART = 0.75;
    private static final List<Task> TASKS = List.of(Task.MAP, Task.REDUCE);
    private static final List<String> LIMIT_KEYS = List.of(
            "mapred.cluster.map.memory.mb",
            "mapred.cluster.reduce.memory.mb",
            "mapred.cluster.max.map.memory.mb",
            "mapred.cluster.max.reduce.memory.mb");

    private TaskRules() {}

    static void sortBuffer(JobCluster cluster, Problems problems) {
        for (Conf job : cluster.jobs()) {
            job.positive("mapreduce.task.io.sort.mb")
                    .ifPresent(buffer -> Task.MAP.heap(job).ifPresent(heap -> {
                        String sizes = buffer + " lies inside a heap of " + heap.number() + " MB, from " + heap
                                + ". Keep it below half the heap.";
                        if (!heap.exceeds(buffer)) {
                            problems.error(
                                    "sort-buffer",
                                    buffer.placeWith(heap),
                                    "every map task runs out of memory: " + sizes);
                        } else if (buffer.number() > SAFE_SORT_PART * heap.number()) {
                            problems.warning(
                                    "sort-buffer",
                                    buffer.placeWith(heap),
                                    "map tasks are likely to run out of memory: " + sizes);
                        }
                    }));
        }
    }

    static void slots(JobCluster cluster, Problems problems) {
        for (Task task : TASKS) {
            String key = "mapred.tasktracker." + word(task) + ".tasks.maximum";
            if (!cluster.workers().isEmpty()
                    && cluster.workers().stream()
                            .allMatch(worker -> worker.conf().is(key, "0"))) {
                problems.warning(
                        "no-workers",
                        cluster.workers().get(0).conf().get(key).orElseThrow().place(),
                        "no TaskTracker of " + cluster.group().name() + " has a slot for " + task
                                + ", so jobs wait for ever. Raise " + key + " on some.");
            }
        }
    }

    static void memoryLimits(JobCluster cluster, Problems problems) {
        List<Amount> set = LIMIT_KEYS.stream()
                .flatMap(key -> cluster.conf().positive(key).stream())
                .toList();
        if (set.size() == LIMIT_KEYS.size()) {
            TASKS.forEach(task -> cluster.jobs().forEach(job -> memoryLimit(task, job, cluster.conf(), problems)));
        } else if (!set.isEmpty()) {
            List<String> missing = LIMIT_KEYS.stream()
                    .filter(key -> cluster.conf().positive(key).isEmpty())
                    .toList();
            problems.warning(
                    "task-memory",
                    set.get(0).place(),
                    "the JobTracker ignores " + set.get(0) + " until all four limits are set. Also set "
                            + String.join(", ", missing) + ".");
        }
    }

    private static void memoryLimit(Task task, Conf job, Conf tracker, Problems problems) {
        Amount slot =
                tracker.positive("mapred.cluster." + word(task) + ".memory.mb").orElseThrow();
        Amount most = tracker.positive("mapred.cluster.max." + word(task) + ".memory.mb")
                .orElseThrow();
        if (slot.exceeds(most)) {
            problems.warning(
                    "task-memory",
                    most.place(),
                    "no task may fill a slot, because " + most + " is below " + slot + ". Make it a multiple of that.");
        }
        job.amount("mapred.job." + word(task) + ".memory.mb").ifPresent(asked -> {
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
            } else {
                task.statedHeap(job)
                        .filter(heap -> !asked.exceeds(heap))
                        .ifPresent(heap -> problems.error(
                                "task-memory",
                                heap.placeWith(asked),
                                task + " is killed, because " + asked
                                        + " limits its virtual memory and its heap alone is " + heap.number()
                                        + " MB. Allow about twice the heap."));
            }
        });
    }

    static void processLimit(JobCluster cluster, Problems problems) {
        for (Conf job : cluster.jobs()) {
            for (Task task : TASKS) {
                job.positive("mapred." + word(task) + ".child.ulimit")
                        .or(() -> job.positive("mapred.child.ulimit"))
                        .ifPresent(limit -> task.statedHeap(job)
                                .filter(heap -> heap.number() >= limit.number() / 1024)
                                .ifPresent(heap -> problems.error(
                                        "task-memory",
                                        limit.place(),
                                        "no task's JVM can start, because " + limit
                                                + " is in kilobytes and the heap alone is " + heap.number()
                                                + " MB. Allow at least " + heap.number() * 2 * 1024 + ".")));
            }
        }
    }

    private static String word(Task task) {
        return task.name().toLowerCase(Locale.ROOT);
    }
}
