package org.griddir.hadoop;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How a daemon is known among a host's processes, and how it shows that it is up. */
public final class Signs {
    private Signs() {}

    /** The classes that its JVM may be started with. */
    public static List<String> mainClasses(Daemon daemon) {
        Stream<String> names = switch (daemon) {
            case JOURNAL_NODE -> Stream.of("hdfs.qjournal.server.JournalNode");
            case NAME_NODE -> Stream.of("hdfs.server.namenode.NameNode");
            case FAILOVER_CONTROLLER -> Stream.of("hdfs.tools.DFSZKFailoverController");
            case DATA_NODE -> Stream.of("hdfs.server.datanode.DataNode", "hdfs.server.datanode.SecureDataNodeStarter");
            case SECONDARY_NAME_NODE -> Stream.of("hdfs.server.namenode.SecondaryNameNode");
            case JOB_TRACKER -> Stream.of("mapred.JobTracker");
            case TASK_TRACKER -> Stream.of("mapred.TaskTracker");
            case RESOURCE_MANAGER -> Stream.of("yarn.server.resourcemanager.ResourceManager");
            case NODE_MANAGER -> Stream.of("yarn.server.nodemanager.NodeManager");
            case HISTORY_SERVER -> Stream.of("mapreduce.v2.hs.JobHistoryServer");
        };
        return names.map(name -> "org.apache.hadoop." + name).toList();
    }

    /** The sockets that it listens on once it is up, even as a standby. Each has the keys that may give its port. */
    public static List<List<String>> sockets(Daemon daemon) {
        return switch (daemon) {
            case JOURNAL_NODE -> List.of(List.of("dfs.journalnode.rpc-address"), web("dfs.journalnode.%s-address"));
            case NAME_NODE ->
                List.of(List.of("dfs.namenode.rpc-address", "fs.defaultFS"), web("dfs.namenode.%s-address"));
            case FAILOVER_CONTROLLER -> List.of(List.of("dfs.ha.zkfc.port"));
            case DATA_NODE ->
                List.of(
                        List.of("dfs.datanode.address"),
                        List.of("dfs.datanode.ipc.address"),
                        web("dfs.datanode.%s.address"));
            case SECONDARY_NAME_NODE -> List.of(web("dfs.namenode.secondary.%s-address"));
            case JOB_TRACKER -> List.of(List.of("mapred.job.tracker"), List.of("mapred.job.tracker.http.address"));
            case TASK_TRACKER ->
                List.of(List.of("mapred.task.tracker.report.address"), List.of("mapred.task.tracker.http.address"));
            case RESOURCE_MANAGER ->
                List.of(List.of("yarn.resourcemanager.admin.address"), webapp("yarn.resourcemanager"));
            case NODE_MANAGER ->
                List.of(
                        List.of("yarn.nodemanager.address"),
                        List.of("yarn.nodemanager.localizer.address"),
                        webapp("yarn.nodemanager"));
            case HISTORY_SERVER -> List.of(List.of("mapreduce.jobhistory.address"), webapp("mapreduce.jobhistory"));
        };
    }

    /** Whether it opens its sockets only after a NameNode has answered it. */
    public static boolean waitsForNameNode(Daemon daemon, HadoopVersion version) {
        return waitsOutSafeMode(daemon)
                || (version == HadoopVersion.ONE
                        && EnumSet.of(Daemon.DATA_NODE, Daemon.SECONDARY_NAME_NODE, Daemon.JOB_TRACKER)
                                .contains(daemon));
    }

    /** Whether it opens its sockets only after it has written to HDFS. */
    public static boolean waitsOutSafeMode(Daemon daemon) {
        return daemon == Daemon.HISTORY_SERVER;
    }

    /** Whether a worker's log says, since its last start, that its master's host lists keep it out. */
    public static boolean showRefusal(String log) {
        return log.substring(log.lastIndexOf("STARTUP_MSG") + 1)
                .toLowerCase(Locale.ROOT)
                .contains("disallowed");
    }

    private static List<String> web(String pattern) {
        return List.of(pattern.formatted("http"), pattern.formatted("https"));
    }

    private static List<String> webapp(String prefix) {
        return List.of(prefix + ".webapp.address", prefix + ".webapp.https.address");
    }
}
