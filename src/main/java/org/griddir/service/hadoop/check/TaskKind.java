package org.griddir.service.hadoop.check;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Sizes;
import org.griddir.spi.check.Amount;

/** The kinds of JVM that a MapReduce job starts, and the keys that size them. */
public enum TaskKind {
    MAP("a map task", "mapreduce.map.memory.mb", "mapreduce.map.cpu.vcores", "mapreduce.map.java.opts"),
    REDUCE("a reduce task", "mapreduce.reduce.memory.mb", "mapreduce.reduce.cpu.vcores", "mapreduce.reduce.java.opts"),
    MASTER(
            "the application master",
            "yarn.app.mapreduce.am.resource.mb",
            "yarn.app.mapreduce.am.resource.cpu-vcores",
            "yarn.app.mapreduce.am.command-opts");

    private static final long USUAL_CONTAINER = 1024;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,12}) ?(Mi|Gi)?");

    private final String phrase;
    private final String memoryKey;
    private final String coresKey;
    private final String optionsKey;

    TaskKind(String phrase, String memoryKey, String coresKey, String optionsKey) {
        this.phrase = phrase;
        this.memoryKey = memoryKey;
        this.coresKey = coresKey;
        this.optionsKey = optionsKey;
    }

    /** The megabytes of its {@code -Xmx}. */
    public Optional<Amount> statedHeap(Configuration job) {
        Optional<Value> options = options(job);
        if (options.isEmpty()) {
            return Optional.empty();
        }
        long megabytes = new JavaOptions(options.get().text()).size("-Xmx").orElse(0L) / Sizes.MEGABYTE;
        return megabytes > 0 ? Optional.of(new Amount(megabytes, options.get())) : Optional.empty();
    }

    /** The stated heap, or else the part of the container that Hadoop 3 gives it. */
    Optional<Amount> heap(Configuration job) {
        Optional<Value> options = options(job);
        if (options.isPresent()
                && (options.get().text().contains("-Xmx") || !options.get().isKnown())) {
            return statedHeap(job);
        }
        Optional<Double> ratio = heapRatio(job);
        Optional<Amount> container = container(job);
        if (ratio.isEmpty() || container.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Amount(
                (long) Math.ceil(container.get().number() * ratio.get()),
                container.get().value()));
    }

    /** The megabytes that it asks for; Hadoop 3 works them out from the heap where none are given. */
    public Optional<Amount> container(Configuration job) {
        Optional<Value> request = request(job, "memory-mb").or(() -> request(job, "memory"));
        if (request.isPresent()) {
            return megabytesOf(request.get());
        }
        Optional<Amount> stated = Amount.of(job, memoryKey);
        if (stated.isEmpty() || stated.get().number() > 0) {
            return stated;
        }
        Optional<Double> ratio = heapRatio(job);
        if (ratio.isEmpty()) {
            return Optional.empty();
        }
        Optional<Amount> heap = statedHeap(job);
        if (heap.isEmpty()) {
            return Optional.of(new Amount(USUAL_CONTAINER, stated.get().value()));
        }
        return Optional.of(new Amount(
                (long) Math.ceil(heap.get().number() / ratio.get()), heap.get().value()));
    }

    public Optional<Amount> cores(Configuration job) {
        return Amount.positive(job, request(job, "vcores").map(Value::key).orElse(coresKey));
    }

    /** A request for a resource type, which overrides the older key. */
    private Optional<Value> request(Configuration job, String type) {
        String prefix = memoryKey.replaceFirst("(memory|resource)\\.mb$", "resource.");
        return job.getIfSet(prefix + type);
    }

    private static Optional<Amount> megabytesOf(Value request) {
        Matcher size = SIZE.matcher(request.text());
        if (!size.matches()) {
            return Optional.empty();
        }
        long megabytes = Long.parseLong(size.group(1)) * ("Gi".equals(size.group(2)) ? 1024 : 1);
        return Optional.of(new Amount(megabytes, request));
    }

    private Optional<Value> options(Configuration job) {
        Optional<Value> own = job.get(optionsKey);
        return own.isPresent() || this == MASTER ? own : job.get("mapred.child.java.opts");
    }

    private static Optional<Double> heapRatio(Configuration job) {
        double ratio = job.get("mapreduce.job.heap.memory-mb.ratio")
                .flatMap(Value::decimal)
                .orElse(0.0);
        return ratio > 0 && ratio <= 1 ? Optional.of(ratio) : Optional.empty();
    }

    @Override
    public String toString() {
        return phrase;
    }
}
