package org.griddir.service.mr1.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hadoop.check.FileKey;
import org.griddir.service.hadoop.check.HadoopNeeds;
import org.griddir.service.hadoop.check.KeyChoice;
import org.griddir.service.hadoop.check.KeyRange;
import org.griddir.service.hadoop.check.MapReduceRules;
import org.griddir.service.hadoop.check.MasterKeys;
import org.griddir.service.hadoop.check.RoleKeys;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.service.mr1.Mr1Roles;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Checks;
import org.griddir.spi.check.HostNeeds;
import org.griddir.spi.check.JobCluster;

/** The rules for JobTrackers and TaskTrackers. */
public final class Mr1Checks implements Checks {
    private static final String CLASSES = "org.apache.hadoop.mapred.";

    private static final KeyChoice SCHEDULERS = KeyChoice.plugIn(
            TrackerQueueRules.SCHEDULER,
            List.of(CLASSES + "JobQueueTaskScheduler", CLASSES + "CapacityTaskScheduler", CLASSES + "FairScheduler"));

    private static final List<KeyRange> RANGES = List.of(
            KeyRange.positive("mapred.job.tracker.handler.count"),
            KeyRange.notNegative("mapred.tasktracker.map.tasks.maximum", "mapred.tasktracker.reduce.tasks.maximum"));

    private static final List<RoleKeys> ROLE_KEYS = List.of(
            new RoleKeys(
                    Mr1Roles.TASK_TRACKER,
                    KeyPattern.of("mapred(uce)?\\.tasktracker\\.(map|reduce)\\.tasks\\.maximum")),
            new RoleKeys(Mr1Roles.JOB_TRACKER, KeyPattern.of("mapred\\.(capacity-scheduler|fairscheduler)\\..*")));

    private static final List<FileKey> FILE_KEYS = List.of(
            new FileKey(
                    "mapred.fairscheduler.allocation.file",
                    Mr1Roles.JOB_TRACKER,
                    FileKey.FileUse.READ,
                    "the pools are not read"),
            new FileKey(
                    "mapred.healthChecker.script.path",
                    Mr1Roles.TASK_TRACKER,
                    FileKey.FileUse.RUN,
                    "health is never checked"));

    private static final MasterKeys JOB_TRACKER_KEYS = new MasterKeys(
            Mr1Roles.JOB_TRACKER, Mr1Roles.TASK_TRACKER, List.of("mapred.job.tracker"), Optional.empty());

    @Override
    public void checkValue(Value value, Problems problems) {
        SCHEDULERS.check(value, problems);
    }

    @Override
    public void checkConfiguration(Configuration configuration, Problems problems) {
        for (KeyRange range : RANGES) {
            range.check(configuration, problems);
        }
    }

    @Override
    public void checkHost(CheckedHost host, Problems problems) {
        for (FileKey list : FileKey.hostListsOf(Mr1Daemons.JOB_TRACKER)) {
            list.check(host, problems);
        }
        for (FileKey key : FILE_KEYS) {
            key.check(host, problems);
        }
        JOB_TRACKER_KEYS.check(host, problems);
        MapReduceRules.checkJobKeysOnWorker(host, Mr1Roles.JOB_TRACKER, Mr1Roles.TASK_TRACKER, problems);
    }

    @Override
    public void listNeeds(HostNeeds needs) {
        new HadoopNeeds(needs, HadoopLauncher.MAPRED).common().classes("io.compression.codecs");
    }

    @Override
    public void checkGrid(CheckedGrid grid, Problems problems) {
        for (RoleKeys keys : ROLE_KEYS) {
            keys.check(grid, problems);
        }
        checkSystemDirs(grid, problems);
    }

    @Override
    public void checkJobs(JobCluster cluster, Problems problems) {
        TrackerQueueRules.check(cluster, problems);
        SlotRules.check(cluster, problems);
    }

    private static void checkSystemDirs(CheckedGrid grid, Problems problems) {
        Map<String, String> firstUsers = new HashMap<>();
        for (CheckedHost tracker : grid.hostsWith(Mr1Roles.JOB_TRACKER)) {
            Optional<Value> dir = tracker.configuration().getIfKnown("mapred.system.dir");
            if (dir.isEmpty() || dir.get().trimmed().startsWith("file:")) {
                continue;
            }
            String path = dir.get()
                    .trimmed()
                    .replaceFirst("^hdfs://[^/]*", "")
                    .replaceAll("/+", "/")
                    .replaceFirst("/$", "");
            String group = tracker.groupWith(Mr1Roles.JOB_TRACKER).orElseThrow().name();
            String first = firstUsers.putIfAbsent(path, group);
            if (first != null && !first.equals(group)) {
                problems.error(
                        "shared-system-dir",
                        dir.get().place(),
                        "JobTrackers " + first + " and " + group + " share " + dir.get()
                                + ", and the second to start wipes the first one's jobs. Give each its own mapred-system-dir.");
            }
        }
    }
}
