package org.griddir.hadoop;

import static org.griddir.hadoop.HadoopVersion.ONE;
import static org.griddir.hadoop.HadoopVersion.THREE;
import static org.griddir.hadoop.HadoopVersion.TWO;

import java.util.List;
import java.util.Set;

/**
 * Which file holds which key. Every program reads core-site.xml, but the other projects' defaults are loaded after it
 * and override it, so a key with such a default counts only in that project's own file.
 */
final class KeyFiles {
    private static final Set<HadoopVersion> ALL = Set.of(ONE, TWO, THREE);

    // The first rule that fits wins.
    private static final List<Rule> RULES = List.of(
            new Rule("ssl-server.xml", ALL, "ssl.server.*"),
            new Rule("ssl-client.xml", ALL, "ssl.client.*"),
            new Rule("hadoop-policy.xml", ALL, "security.*"),
            new Rule("capacity-scheduler.xml", Set.of(ONE), "mapred.capacity-scheduler.*"),
            new Rule("capacity-scheduler.xml", Set.of(TWO, THREE), "yarn.scheduler.capacity.*"),
            new Rule(
                    "mapred-queue-acls.xml",
                    Set.of(ONE),
                    "mapred.queue.*.acl-submit-job",
                    "mapred.queue.*.acl-administer-jobs",
                    "mapred.queue.*.state"),
            new Rule(
                    "hdfs-site.xml",
                    ALL,
                    "dfs.*",
                    "nfs.*",
                    "datanode.https.port",
                    "hadoop.fuse.*",
                    "hadoop.hdfs.*",
                    "hadoop.user.group.metrics.percentiles.intervals",
                    "heartbeat.recheck.interval",
                    "httpfs.buffer.size"),
            new Rule(
                    "mapred-site.xml",
                    ALL,
                    "mapred.*",
                    "mapreduce.*",
                    "yarn.app.mapreduce.*",
                    "hadoop.job.history.*",
                    "hadoop.pipes.*",
                    "hadoop.rpc.socket.factory.class.JobSubmissionProtocol",
                    "io.sort.*",
                    "job.end.*",
                    "jobclient.*",
                    "keep.failed.task.files",
                    "keep.task.files.pattern",
                    "map.sort.class",
                    "min.num.spills.for.combine",
                    "tasktracker.*"),
            new Rule("mapred-site.xml", Set.of(ONE), "io.map.index.skip"),
            new Rule("yarn-site.xml", Set.of(TWO, THREE), "yarn.*"));

    private KeyFiles() {}

    static String of(String key, HadoopVersion version) {
        for (Rule rule : RULES) {
            if (rule.fits(key, version)) {
                return rule.file();
            }
        }
        return "core-site.xml";
    }

    /** A pattern is a key, in which one {@code *} may stand for any text. */
    private record Rule(String file, Set<HadoopVersion> versions, List<String> patterns) {
        Rule(String file, Set<HadoopVersion> versions, String... patterns) {
            this(file, versions, List.of(patterns));
        }

        boolean fits(String key, HadoopVersion version) {
            for (int index = 0; index < patterns.size(); index++) {
                if (key.regionMatches(0, patterns.get(index), 0, 1) && matches(patterns.get(index), key)) {
                    return versions.contains(version);
                }
            }
            return false;
        }

        private static boolean matches(String pattern, String key) {
            int star = pattern.indexOf('*');
            if (star < 0) {
                return pattern.equals(key);
            }
            return key.length() >= pattern.length()
                    && key.regionMatches(0, pattern, 0, star)
                    && key.endsWith(pattern.substring(star + 1));
        }
    }
}
