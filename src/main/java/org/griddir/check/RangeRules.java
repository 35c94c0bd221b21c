package org.griddir.check;

import java.util.List;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyFamilies;
import org.griddir.hadoop.Keys;
import org.griddir.model.Problems;
import org.griddir.model.Sizes;
import org.griddir.service.mr1.Mr1Roles;

/** Numbers that Hadoop can read but that cannot be meant. Keys stand in any one of their spellings. */
final class RangeRules {
    private static final double ANY = Double.MAX_VALUE;

    private record Range(double least, double most, String advice, List<String> keys) {
        Range(double least, double most, String advice, String... keys) {
            this(least, most, advice, List.of(keys));
        }
    }

    /** Outside these, a daemon or every job fails. */
    private static final List<Range> LIMITS = List.of(
            new Range(
                    1,
                    Short.MAX_VALUE,
                    "It must be at least 1.",
                    "dfs.replication",
                    "dfs.replication.max",
                    "dfs.namenode.replication.min",
                    "mapreduce.client.submit.file.replication"),
            new Range(
                    1,
                    ANY,
                    "It must be at least 1.",
                    "dfs.namenode.handler.count",
                    "dfs.datanode.handler.count",
                    "dfs.datanode.max.transfer.threads",
                    "dfs.bytes-per-checksum",
                    "dfs.heartbeat.interval",
                    "io.file.buffer.size",
                    "mapred.job.tracker.handler.count",
                    "mapreduce.reduce.shuffle.parallelcopies",
                    "mapreduce.map.maxattempts",
                    "mapreduce.reduce.maxattempts",
                    "yarn.scheduler.maximum-allocation-mb",
                    "yarn.scheduler.maximum-allocation-vcores"),
            new Range(
                    0,
                    ANY,
                    "It cannot be negative.",
                    "dfs.datanode.du.reserved",
                    "fs.trash.interval",
                    "mapred.tasktracker.map.tasks.maximum",
                    "mapred.tasktracker.reduce.tasks.maximum",
                    "yarn.scheduler.minimum-allocation-mb",
                    "yarn.scheduler.minimum-allocation-vcores"),
            new Range(1, 2047, "It must be from 1 to 2047.", "mapreduce.task.io.sort.mb"),
            new Range(2, ANY, "It must be at least 2.", "mapreduce.task.io.sort.factor"),
            new Range(1, ANY, "It must be at least 1.0.", "yarn.nodemanager.vmem-pmem-ratio"),
            new Range(
                    0,
                    1,
                    "It is a fraction from 0 to 1: for 80%, write 0.8.",
                    "mapreduce.job.reduce.slowstart.completedmaps",
                    "mapreduce.map.sort.spill.percent",
                    "io.sort.record.percent",
                    "mapreduce.reduce.shuffle.input.buffer.percent",
                    "mapreduce.reduce.shuffle.merge.percent",
                    "mapreduce.reduce.input.buffer.percent",
                    "mapreduce.reduce.shuffle.memory.limit.percent",
                    "dfs.namenode.invalidate.work.pct.per.iteration",
                    "yarn.nodemanager.disk-health-checker.min-healthy-disks"),
            new Range(0, 65535, "A port is at most 65535.", "mapreduce.shuffle.port", "dfs.ha.zkfc.port"));

    /** Outside these, the writer most likely had another unit in mind. Zero and below mean "off". */
    private static final List<Range> USUAL = List.of(
            new Range(
                    32,
                    1 << 24,
                    "It is in megabytes: for 8 GB, write 8192.",
                    "yarn.nodemanager.resource.memory-mb",
                    "yarn.scheduler.maximum-allocation-mb",
                    "yarn.app.mapreduce.am.resource.mb",
                    "mapreduce.map.memory.mb",
                    "mapreduce.reduce.memory.mb"),
            new Range(Sizes.MEGABYTE, ANY, "It is in bytes: for 10 GB, write 10737418240.", "dfs.datanode.du.reserved"),
            new Range(
                    1 << 16,
                    ANY,
                    "It is in bytes a second: for 10 MB, write 10485760.",
                    "dfs.datanode.balance.bandwidthPerSec"),
            new Range(512, ANY, "It is in bytes: for 128 KB, write 131072.", "io.file.buffer.size"),
            new Range(10_000, ANY, "It is in milliseconds: for ten minutes, write 600000.", "mapreduce.task.timeout"),
            new Range(0, 600, "It is in seconds.", "dfs.heartbeat.interval"),
            new Range(0, 7 * 86_400, "It is in seconds: for an hour, write 3600.", "dfs.namenode.checkpoint.period"),
            new Range(
                    0,
                    1,
                    "It is a fraction: for 80%, write 0.8.",
                    "mapreduce.job.heap.memory-mb.ratio",
                    "yarn.scheduler.capacity.maximum-am-resource-percent"),
            new Range(
                    0,
                    1,
                    "It is a fraction, and above 1 the NameNode never leaves safe mode by itself.",
                    "dfs.namenode.safemode.threshold-pct"),
            new Range(
                    1.01,
                    100,
                    "It is a percentage: for 90%, write 90.",
                    "yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage"));

    private RangeRules() {}

    static void limits(Conf conf, Problems problems) {
        for (Range range : LIMITS) {
            outside(range, conf)
                    .forEach(value -> problems.error(
                            "value-range", value.place(), "Hadoop cannot work with " + value + ". " + range.advice()));
        }
    }

    static void units(Conf conf, Problems problems) {
        for (Range range : USUAL) {
            outside(range, conf)
                    .filter(value -> value.decimal().orElseThrow() > 0)
                    .forEach(value -> problems.warning(
                            "value-unit", value.place(), value + " is hardly what was meant. " + range.advice()));
        }
    }

    private static Stream<Value> outside(Range range, Conf conf) {
        return range.keys().stream()
                .flatMap(key -> conf.get(key).stream())
                .filter(value -> value.isWritten() && Keys.known(conf.version()).contains(value.key()))
                .filter(value ->
                        conf.version().has(Mr1Roles.JOB_TRACKER) || !KeyFamilies.isForTrackersOnly(value.key()))
                // To Java "1d" is a number, but here it is a day.
                .filter(value -> !value.text().strip().endsWith("d"))
                .filter(value -> value.decimal()
                        .filter(number -> number < range.least() || number > range.most())
                        .isPresent());
    }
}
