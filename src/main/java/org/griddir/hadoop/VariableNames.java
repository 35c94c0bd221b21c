package org.griddir.hadoop;

import java.util.List;
import java.util.OptionalLong;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Sizes;
import org.griddir.model.Variable;

/** The variables of hadoop-env.sh that Hadoop 3 renamed. An old name and its successor are one variable. */
public final class VariableNames {
    private static final String OLD_HEAP = "HADOOP_HEAPSIZE";

    private record Renaming(String old, String current) {}

    private static final List<Renaming> RENAMINGS = List.of(
            new Renaming("HADOOP_NAMENODE_OPTS", "HDFS_NAMENODE_OPTS"),
            new Renaming("HADOOP_SECONDARYNAMENODE_OPTS", "HDFS_SECONDARYNAMENODE_OPTS"),
            new Renaming("HADOOP_DATANODE_OPTS", "HDFS_DATANODE_OPTS"),
            new Renaming("HADOOP_JOURNALNODE_OPTS", "HDFS_JOURNALNODE_OPTS"),
            new Renaming("HADOOP_ZKFC_OPTS", "HDFS_ZKFC_OPTS"),
            new Renaming("HADOOP_BALANCER_OPTS", "HDFS_BALANCER_OPTS"),
            new Renaming("HADOOP_MOVER_OPTS", "HDFS_MOVER_OPTS"),
            new Renaming("HADOOP_NFS3_OPTS", "HDFS_NFS3_OPTS"),
            new Renaming("HADOOP_PORTMAP_OPTS", "HDFS_PORTMAP_OPTS"),
            new Renaming("HADOOP_JOB_HISTORYSERVER_OPTS", "MAPRED_HISTORYSERVER_OPTS"),
            new Renaming("HADOOP_SECURE_DN_USER", "HDFS_DATANODE_SECURE_USER"),
            new Renaming("HADOOP_DN_SECURE_EXTRA_OPTS", "HDFS_DATANODE_SECURE_EXTRA_OPTS"),
            new Renaming("HADOOP_SECURE_DN_LOG_DIR", "HADOOP_SECURE_LOG_DIR"),
            new Renaming("HADOOP_SECURE_DN_PID_DIR", "HADOOP_SECURE_PID_DIR"),
            new Renaming("HADOOP_SLAVES", "HADOOP_WORKERS"),
            new Renaming(OLD_HEAP, "HADOOP_HEAPSIZE_MAX"));

    private VariableNames() {}

    public static String spell(String name, HadoopVersion version) {
        for (Renaming renaming : RENAMINGS) {
            if (renaming.old().equals(name) || renaming.current().equals(name)) {
                return version == HadoopVersion.THREE ? renaming.current() : renaming.old();
            }
        }
        return name;
    }

    /** The assignment as the version's scripts read it: its name, and the names that it refers to. */
    public static Variable spell(Variable variable, HadoopVersion version) {
        String name = spell(variable.name(), version);
        String value = variable.rewrite(text -> text, reference -> "${" + spell(reference, version) + "}");
        return new Variable(name, name.equals(OLD_HEAP) ? inMegabytes(value) : value, variable.origin());
    }

    // The old scripts append an "m" to the heap size, whatever it ends in.
    private static String inMegabytes(String heap) {
        OptionalLong bytes = heap.matches("\\d+") ? OptionalLong.empty() : Sizes.bytes(heap);
        return bytes.isPresent() ? Long.toString(bytes.getAsLong() / Sizes.MEGABYTE) : heap;
    }
}
