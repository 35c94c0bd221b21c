package org.griddir.check;

import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.model.Sizes;

/** The kinds of JVM that a MapReduce job starts, and the keys that size them. */
enum Task {
    MAP("a map task", "mapreduce.map.memory.mb", "mapreduce.map.cpu.vcores", "mapreduce.map.java.opts"),
    REDUCE("a reduce task", "mapreduce.reduce.memory.mb", "mapreduce.reduce.cpu.vcores", "mapreduce.reduce.java.opts"),
    MASTER(
            "the application master",
            "yarn.app.mapreduce.am.resource.mb",
            "yarn.app.mapreduce.am.resource.cpu-vcores",
            "yarn.app.mapreduce.am.command-opts");

    private static final String HEAP_RATIO = "mapreduce.job.heap.memory-mb.ratio";
    private static final long USUAL_CONTAINER = 1024;

    private final String phrase;
    private final String memoryKey;
    private final String coresKey;
    private final String optionsKey;

    Task(String phrase, String memoryKey, String coresKey, String optionsKey) {
        this.phrase = phrase;
        this.memoryKey = memoryKey;
        this.coresKey = coresKey;
        this.optionsKey = optionsKey;
    }

    /** The megabytes of its {@code -Xmx}. */
    Optional<Amount> statedHeap(Conf job) {
        return options(job)
                .flatMap(options -> new JavaOptions(options.text())
                        .size("-Xmx")
                        .map(bytes -> new Amount(bytes / Sizes.MEGABYTE, options))
                        .filter(heap -> heap.number() > 0));
    }

    /** The stated heap, or else the part of the container that Hadoop 3 gives it. */
    Optional<Amount> heap(Conf job) {
        boolean stated = options(job)
                .filter(options -> options.text().contains("-Xmx") || !options.isKnown())
                .isPresent();
        return stated
                ? statedHeap(job)
                : heapRatio(job)
                        .flatMap(ratio -> container(job)
                                .map(size -> new Amount((long) Math.ceil(size.number() * ratio), size.value())));
    }

    /** The megabytes that it asks for; Hadoop 3 works them out from the heap where none are given. */
    Optional<Amount> container(Conf job) {
        return job.amount(memoryKey)
                .flatMap(size -> size.number() > 0
                        ? Optional.of(size)
                        : heapRatio(job)
                                .map(ratio -> statedHeap(job)
                                        .map(heap -> new Amount((long) Math.ceil(heap.number() / ratio), heap.value()))
                                        .orElse(new Amount(USUAL_CONTAINER, size.value()))));
    }

    Optional<Amount> cores(Conf job) {
        return job.positive(coresKey);
    }

    private Optional<Value> options(Conf job) {
        return job.partly(optionsKey, "")
                .or(() -> this == MASTER ? Optional.empty() : job.partly("mapred.child.java.opts", ""));
    }

    private static Optional<Double> heapRatio(Conf job) {
        return job.get(HEAP_RATIO).flatMap(Value::decimal).filter(ratio -> ratio > 0 && ratio <= 1);
    }

    @Override
    public String toString() {
        return phrase;
    }
}
