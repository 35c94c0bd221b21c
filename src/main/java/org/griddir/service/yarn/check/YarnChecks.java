package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.FileKey;
import org.griddir.service.hadoop.check.KeyChoice;
import org.griddir.service.hadoop.check.KeyRange;
import org.griddir.service.hadoop.check.MapReduceRules;
import org.griddir.service.hadoop.check.MasterKeys;
import org.griddir.service.hadoop.check.RoleKeys;
import org.griddir.service.yarn.NodeManagerRecovery;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.service.yarn.YarnRoles;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Checks;
import org.griddir.spi.check.HostNeeds;
import org.griddir.spi.check.JobCluster;

/** The rules for YARN. */
public final class YarnChecks implements Checks {
    private static final String SCHEDULERS = "org.apache.hadoop.yarn.server.resourcemanager.scheduler.";
    private static final String EXECUTORS = "org.apache.hadoop.yarn.server.nodemanager.";

    private static final List<KeyChoice> CHOICES = List.of(
            KeyChoice.oneOf("yarn.http.policy", KeyChoice.HTTP_POLICIES),
            KeyChoice.oneOf("mapreduce.jobhistory.http.policy", KeyChoice.HTTP_POLICIES),
            KeyChoice.plugIn(
                    CapacityQueue.SCHEDULER,
                    List.of(
                            SCHEDULERS + "capacity.CapacityScheduler",
                            SCHEDULERS + "fair.FairScheduler",
                            SCHEDULERS + "fifo.FifoScheduler")),
            KeyChoice.plugIn(
                    "yarn.nodemanager.container-executor.class",
                    List.of(
                            EXECUTORS + "DefaultContainerExecutor", EXECUTORS + "LinuxContainerExecutor",
                            EXECUTORS + "DockerContainerExecutor", EXECUTORS + "WindowsSecureContainerExecutor")));

    private static final List<KeyRange> RANGES = List.of(
            KeyRange.positive("yarn.scheduler.maximum-allocation-mb", "yarn.scheduler.maximum-allocation-vcores"),
            KeyRange.notNegative("yarn.scheduler.minimum-allocation-mb", "yarn.scheduler.minimum-allocation-vcores"),
            KeyRange.required(1, KeyRange.NO_LIMIT, "It must be at least 1.0.", "yarn.nodemanager.vmem-pmem-ratio"),
            KeyRange.fraction("yarn.nodemanager.disk-health-checker.min-healthy-disks"),
            KeyRange.port("mapreduce.shuffle.port"),
            KeyRange.megabytes(
                    "yarn.nodemanager.resource.memory-mb",
                    "yarn.scheduler.maximum-allocation-mb",
                    "yarn.app.mapreduce.am.resource.mb"),
            KeyRange.usual(
                    0,
                    1,
                    "It is a fraction: for 80%, write 0.8.",
                    "mapreduce.job.heap.memory-mb.ratio",
                    "yarn.scheduler.capacity.maximum-am-resource-percent"),
            KeyRange.usual(
                    1.01,
                    100,
                    "It is a percentage: for 90%, write 90.",
                    "yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage"));

    private static final List<RoleKeys> ROLE_KEYS = List.of(
            new RoleKeys(
                    YarnRoles.NODE_MANAGER,
                    KeyPattern.of("yarn\\.nodemanager\\.(resource\\..*|local-dirs|log-dirs|aux-services)")),
            new RoleKeys(
                    YarnRoles.RESOURCE_MANAGER,
                    KeyPattern.of("yarn\\.scheduler\\.(capacity\\.|fair\\.|m..imum-allocation-).*")));

    private static final List<FileKey> FILE_KEYS = List.of(
            new FileKey(
                    "yarn.scheduler.fair.allocation.file",
                    YarnRoles.RESOURCE_MANAGER,
                    FileKey.FileUse.READ,
                    "the queues are not read"),
            new FileKey(
                    "yarn.nodemanager.health-checker.script.path",
                    YarnRoles.NODE_MANAGER,
                    FileKey.FileUse.RUN,
                    "health is never checked"));

    private static final MasterKeys RESOURCE_MANAGER_KEYS = new MasterKeys(
            YarnRoles.RESOURCE_MANAGER,
            YarnRoles.NODE_MANAGER,
            List.of(
                    "yarn.resourcemanager.resource-tracker.address",
                    "yarn.resourcemanager.address",
                    "yarn.resourcemanager.hostname"),
            Optional.of(ResourceManagerPairRules.IDS));

    @Override
    public void checkValue(Value value, Problems problems) {
        for (KeyChoice choice : CHOICES) {
            choice.check(value, problems);
        }
    }

    @Override
    public void checkConfiguration(Configuration configuration, Problems problems) {
        for (KeyRange range : RANGES) {
            range.check(configuration, problems);
        }
        ResourceManagerPairRules.checkConfiguration(configuration, problems);
    }

    @Override
    public void checkHost(CheckedHost host, Problems problems) {
        for (FileKey list : FileKey.hostListsOf(YarnDaemons.RESOURCE_MANAGER)) {
            list.check(host, problems);
        }
        for (FileKey key : FILE_KEYS) {
            key.check(host, problems);
        }
        RESOURCE_MANAGER_KEYS.check(host, problems);
        WebAddressRule.check(host, problems);
        if (host.has(YarnRoles.RESOURCE_MANAGER)) {
            ResourceManagerPairRules.checkMaster(host.configuration(), problems);
        }
        if (host.has(YarnRoles.NODE_MANAGER)) {
            AuxServiceRules.check(host.configuration(), problems);
            NodeManagerRecovery.check(host.configuration(), problems);
        }
        MapReduceRules.checkJobKeysOnWorker(host, YarnRoles.RESOURCE_MANAGER, YarnRoles.NODE_MANAGER, problems);
    }

    @Override
    public void listNeeds(HostNeeds needs) {
        YarnNeeds.list(needs);
    }

    @Override
    public void checkGrid(CheckedGrid grid, Problems problems) {
        for (RoleKeys keys : ROLE_KEYS) {
            keys.check(grid, problems);
        }
    }

    @Override
    public void checkJobs(JobCluster cluster, Problems problems) {
        Optional<CapacityQueue> root = CapacityQueue.rootOf(cluster);
        if (root.isPresent()) {
            QueueRules.check(root.get(), cluster.client(), problems);
            QueueKeyRules.check(root.get(), problems);
            QueueLabelRules.check(root.get(), problems);
            QueueShareRules.check(root.get(), problems);
        }
        FairSchedulerRules.check(cluster.master(), problems);
        new ContainerRules(cluster, problems).check();
        TaskClassPathRules.check(cluster, problems);
    }
}
