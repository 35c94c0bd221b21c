package org.griddir.service.hdfs;

import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;

/** The object classes of HDFS. */
public final class HdfsRoles {
    public static final Role NAME_NODE = new Role("NameNode", 10, Role.Kind.ADMITTING_MASTER, HadoopVersion.ALL);
    public static final Role SECONDARY_NAME_NODE =
            new Role("SecondaryNameNode", 11, Role.Kind.MASTER, HadoopVersion.ALL);
    public static final Role JOURNAL_NODE = new Role("JournalNode", 12, Role.Kind.MASTER, HadoopVersion.SINCE_TWO);
    public static final Role DATA_NODE = new Role("DataNode", 13, Role.Kind.WORKER, HadoopVersion.ALL);

    private HdfsRoles() {}
}
