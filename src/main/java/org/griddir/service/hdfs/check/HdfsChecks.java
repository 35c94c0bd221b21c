package org.griddir.service.hdfs.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Sizes;
import org.griddir.service.hadoop.check.FileKey;
import org.griddir.service.hadoop.check.KeyChoice;
import org.griddir.service.hadoop.check.KeyRange;
import org.griddir.service.hadoop.check.MasterKeys;
import org.griddir.service.hadoop.check.RoleKeys;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.hdfs.HdfsStorage;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Checks;
import org.griddir.spi.check.HostNeeds;
import org.griddir.spi.check.QuorumRule;
import org.griddir.spi.check.StorageTraits;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.StorageKey;

/** The rules for HDFS. */
public final class HdfsChecks implements Checks {
    private static final List<KeyChoice> CHOICES = List.of(
            KeyChoice.oneOf("dfs.data.transfer.protection", KeyChoice.PROTECTIONS),
            KeyChoice.oneOf("dfs.http.policy", KeyChoice.HTTP_POLICIES),
            KeyChoice.oneOf("dfs.checksum.type", List.of("NULL", "CRC32", "CRC32C")),
            KeyChoice.oneOf(
                    "dfs.client.block.write.replace-datanode-on-failure.policy",
                    List.of("NEVER", "DEFAULT", "ALWAYS", "DISABLE")));

    private static final List<KeyRange> RANGES = List.of(
            KeyRange.copies("dfs.replication", "dfs.replication.max", "dfs.namenode.replication.min"),
            KeyRange.positive(
                    "dfs.namenode.handler.count",
                    "dfs.datanode.handler.count",
                    "dfs.datanode.max.transfer.threads",
                    "dfs.bytes-per-checksum",
                    "dfs.heartbeat.interval"),
            KeyRange.notNegative("dfs.datanode.du.reserved"),
            KeyRange.fraction("dfs.namenode.invalidate.work.pct.per.iteration"),
            KeyRange.port("dfs.ha.zkfc.port"),
            KeyRange.usual(
                    Sizes.MEGABYTE,
                    KeyRange.NO_LIMIT,
                    "It is in bytes: for 10 GB, write 10737418240.",
                    "dfs.datanode.du.reserved"),
            KeyRange.usual(
                    1 << 16,
                    KeyRange.NO_LIMIT,
                    "It is in bytes a second: for 10 MB, write 10485760.",
                    "dfs.datanode.balance.bandwidthPerSec"),
            KeyRange.usual(0, 600, "It is in seconds.", "dfs.heartbeat.interval"),
            KeyRange.usual(
                    0, 7 * 86_400, "It is in seconds: for an hour, write 3600.", "dfs.namenode.checkpoint.period"),
            KeyRange.usual(
                    0,
                    1,
                    "It is a fraction, and above 1 the NameNode never leaves safe mode by itself.",
                    "dfs.namenode.safemode.threshold-pct"));

    private static final List<RoleKeys> ROLE_KEYS = List.of(
            new RoleKeys(
                    HdfsRoles.DATA_NODE,
                    KeyPattern.of(
                            "dfs\\.datanode\\.(data\\.dir|du\\.reserved|handler\\.count|failed\\.volumes\\.tolerated|max\\.transfer\\.threads)")),
            new RoleKeys(
                    HdfsRoles.NAME_NODE,
                    KeyPattern.of("dfs\\.namenode\\.(name\\.dir|handler\\.count)", "dfs\\.hosts(\\.exclude)?")));

    private static final MasterKeys NAME_NODE_KEYS = new MasterKeys(
            HdfsRoles.NAME_NODE,
            HdfsRoles.DATA_NODE,
            List.of("dfs.namenode.servicerpc-address", NameserviceKeys.RPC_ADDRESS, MasterKeys.DEFAULT_FS),
            Optional.of(NameserviceKeys.NAMES));

    private static final FileKey TOPOLOGY_SCRIPT = new FileKey(
            "net.topology.script.file.name",
            HdfsRoles.NAME_NODE,
            FileKey.FileUse.RUN,
            "every host is in the default rack");

    private static final Map<String, StorageTraits.Medium> STORAGE_TYPES = Map.of(
            "DISK", StorageTraits.Medium.DISK,
            "SSD", StorageTraits.Medium.DISK,
            "ARCHIVE", StorageTraits.Medium.DISK,
            "NVDIMM", StorageTraits.Medium.DISK,
            "RAM_DISK", StorageTraits.Medium.MEMORY,
            "PROVIDED", StorageTraits.Medium.REMOTE);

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
        BlockRules.checkSize(configuration, problems);
        NameserviceRules.check(configuration, problems);
        DefaultFsRules.checkMountTable(configuration, problems);
        configuration
                .getIfKnown(NameNodePairRules.ZOOKEEPERS)
                .ifPresent(servers -> QuorumRule.checkList(servers, problems));
    }

    @Override
    public void checkHost(CheckedHost host, Problems problems) {
        for (FileKey list : FileKey.hostListsOf(HdfsDaemons.NAME_NODE)) {
            list.check(host, problems);
        }
        TOPOLOGY_SCRIPT.check(host, problems);
        DefaultFsRules.check(host, problems);
        NAME_NODE_KEYS.check(host, problems);
        NameserviceRules.checkForeign(host, problems);
        NameNodePairRules.check(host, problems);
        ErasureCodingRule.check(host, problems);
        DataAccessRules.check(host, problems);
        CheckpointRules.check(host, problems);
    }

    @Override
    public void listNeeds(HostNeeds needs) {
        HdfsNeeds.list(needs);
    }

    @Override
    public void checkGrid(CheckedGrid grid, Problems problems) {
        BlockRules.checkReplication(grid, problems);
        QuorumRule.check(grid.grid(), HdfsRoles.JOURNAL_NODE, "HDFS", problems);
        PlacementRules.check(grid, problems);
        for (RoleKeys keys : ROLE_KEYS) {
            keys.check(grid, problems);
        }
    }

    @Override
    public StorageTraits traitsOf(StorageKey key) {
        if (key.equals(HdfsStorage.BLOCKS)) {
            return new StorageTraits(STORAGE_TYPES, false, true);
        }
        // Edits may go to a journal elsewhere, and a JournalNode locks only the folder of each nameservice.
        return new StorageTraits(Map.of(), key.equals(HdfsStorage.EDITS), !key.equals(HdfsStorage.JOURNAL));
    }

    @Override
    public List<Role> mastersNeededBy(HostConfig host) {
        if (host.roles().contains(HdfsRoles.NAME_NODE)) {
            return List.of(HdfsRoles.NAME_NODE, HdfsRoles.JOURNAL_NODE);
        }
        return List.of(HdfsRoles.NAME_NODE);
    }
}
