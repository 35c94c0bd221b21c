package org.griddir.service.hadoop.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.check.Amount;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.JobCluster;

/** What holds for MapReduce's jobs on a JobTracker and on YARN alike. */
public final class MapReduceRules {
    private static final double SAFE_SORT_PART = 0.75;
    private static final List<String> JOB_KEYS = List.of(
            "mapred.child.java.opts",
            "mapreduce.map.java.opts",
            "mapreduce.reduce.java.opts",
            "mapreduce.task.io.sort.mb",
            "mapreduce.task.io.sort.factor",
            "mapreduce.map.memory.mb",
            "mapreduce.reduce.memory.mb");

    private MapReduceRules() {}

    /** What a job that sets nothing itself runs with, wherever it is submitted and wherever it runs. */
    public static List<Configuration> jobsOf(JobCluster cluster) {
        if (cluster.workers().isEmpty()) {
            return List.of(cluster.client(), cluster.configuration());
        }
        Set<Configuration> jobs = new LinkedHashSet<>();
        for (CheckedHost worker : cluster.workers()) {
            jobs.add(withFinalsOf(worker.configuration(), cluster.client()));
            jobs.add(withFinalsOf(worker.configuration(), cluster.configuration()));
            jobs.add(worker.configuration());
        }
        return List.copyOf(jobs);
    }

    private static Configuration withFinalsOf(Configuration worker, Configuration submitted) {
        List<Property> properties = new ArrayList<>();
        Set<String> finalKeys = new HashSet<>();
        for (Property property : worker.properties()) {
            if (property.isFinal() && HadoopKeys.isHadoops(property, worker.layout())) {
                properties.add(property);
                finalKeys.add(property.key());
            }
        }
        if (finalKeys.isEmpty()) {
            return submitted;
        }
        for (Property property : submitted.properties()) {
            if (!finalKeys.contains(property.key())) {
                properties.add(property);
            }
        }
        return submitted.withProperties(properties);
    }

    public static void checkSortBuffer(Configuration job, Problems problems) {
        Optional<Amount> buffer = Amount.positive(job, "mapreduce.task.io.sort.mb");
        Optional<Amount> heap = TaskKind.MAP.heap(job);
        if (buffer.isEmpty() || heap.isEmpty()) {
            return;
        }
        Place place = buffer.get().placeWith(heap.get());
        String sizes = buffer.get() + " lies inside a heap of " + heap.get().number() + " MB, from " + heap.get()
                + ". Keep it below half the heap.";
        if (!heap.get().exceeds(buffer.get())) {
            problems.error("sort-buffer", place, "every map task runs out of memory: " + sizes);
        } else if (buffer.get().number() > SAFE_SORT_PART * heap.get().number()) {
            problems.warning("sort-buffer", place, "map tasks are likely to run out of memory: " + sizes);
        }
    }

    public static void checkJobKeysOnWorker(CheckedHost host, Role master, Role worker, Problems problems) {
        if (!host.has(worker) || host.has(master)) {
            return;
        }
        for (String key : JOB_KEYS) {
            Optional<Property> source = host.configuration().getIfKnown(key).flatMap(Value::source);
            if (source.isPresent()
                    && source.get().layer() == Layer.GROUP
                    && !source.get().isFinal()) {
                String spelt = source.get().key();
                problems.warning(
                        "job-setting-on-worker",
                        source.get().origin().place(),
                        spelt + " comes with each job, so on a " + worker.title()
                                + " it counts only for jobs submitted there."
                                + " Set it on the grid, or add hadoopFinal: " + spelt + " to overrule every job.");
            }
        }
    }
}
