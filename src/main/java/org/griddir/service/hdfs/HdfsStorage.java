package org.griddir.service.hdfs;

import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.spi.daemon.StorageKey;

/** Where the daemons of HDFS keep their data. */
public final class HdfsStorage {
    public static final String FAILED_VOLUMES = "dfs.datanode.failed.volumes.tolerated";

    public static final StorageKey JOURNAL = StorageKey.of("dfs.journalnode.edits.dir", StorageKey.Content.DATA);
    public static final StorageKey NAMES = StorageKey.of("dfs.namenode.name.dir", StorageKey.Content.DATA);
    public static final StorageKey EDITS =
            StorageKey.of("dfs.namenode.edits.dir", StorageKey.Content.DATA).usedOnlyIfSet();
    public static final StorageKey BLOCKS =
            StorageKey.of("dfs.datanode.data.dir", StorageKey.Content.DATA).tolerating(FAILED_VOLUMES);
    public static final StorageKey CHECKPOINTS =
            StorageKey.of("dfs.namenode.checkpoint.dir", StorageKey.Content.CHECKPOINTS);
    public static final StorageKey CHECKPOINT_EDITS = StorageKey.of(
                    "dfs.namenode.checkpoint.edits.dir", StorageKey.Content.CHECKPOINTS)
            .usedOnlyIfSet();

    private HdfsStorage() {}

    static List<String> dataDirs(Configuration configuration) {
        return BLOCKS.locationsIn(configuration.readBy("")).stream()
                .map(StorageKey.Location::text)
                .toList();
    }
}
