package org.griddir.hadoop;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which daemons a setting matters to. What these tables do not know matters to every daemon. */
public final class Readers {
    private static final Set<Daemon> JOB_MASTERS = Set.of(Daemon.JOB_TRACKER, Daemon.RESOURCE_MANAGER);
    private static final Set<Daemon> MASTERS =
            Set.of(Daemon.NAME_NODE, Daemon.JOB_TRACKER, Daemon.RESOURCE_MANAGER, Daemon.HISTORY_SERVER);
    private static final Set<Daemon> JOB_DAEMONS = Set.of(
            Daemon.JOB_TRACKER,
            Daemon.TASK_TRACKER,
            Daemon.RESOURCE_MANAGER,
            Daemon.NODE_MANAGER,
            Daemon.HISTORY_SERVER);

    private static final Map<String, Set<Daemon>> BY_FILE = Map.of(
            "mapred-site.xml", JOB_DAEMONS,
            "yarn-site.xml", JOB_DAEMONS,
            "yarn-env.sh", JOB_DAEMONS,
            "mapred-env.sh", JOB_DAEMONS,
            "capacity-scheduler.xml", JOB_MASTERS,
            "fair-scheduler.xml", JOB_MASTERS,
            "mapred-queue-acls.xml", JOB_MASTERS,
            "taskcontroller.cfg", Set.of(Daemon.TASK_TRACKER),
            "container-executor.cfg", Set.of(Daemon.NODE_MANAGER));

    /** By the prefix of the key as Hadoop 3 spells it. No prefix here starts with another. */
    private static final Map<String, Set<Daemon>> BY_KEY_PREFIX = Map.ofEntries(
            Map.entry("dfs.datanode.", Set.of(Daemon.DATA_NODE)),
            Map.entry("dfs.journalnode.", Set.of(Daemon.JOURNAL_NODE)),
            Map.entry("dfs.namenode.name.dir", Set.of(Daemon.NAME_NODE)),
            Map.entry("dfs.namenode.edits.dir", Set.of(Daemon.NAME_NODE)),
            Map.entry("dfs.namenode.handler.", Set.of(Daemon.NAME_NODE)),
            Map.entry("dfs.namenode.checkpoint.", Set.of(Daemon.NAME_NODE, Daemon.SECONDARY_NAME_NODE)),
            Map.entry("dfs.hosts", Set.of(Daemon.NAME_NODE)),
            Map.entry("mapreduce.tasktracker.", Set.of(Daemon.TASK_TRACKER)),
            Map.entry("mapred.tasktracker.", Set.of(Daemon.TASK_TRACKER)),
            Map.entry("yarn.nodemanager.", Set.of(Daemon.NODE_MANAGER)),
            Map.entry("yarn.scheduler.", JOB_MASTERS),
            Map.entry("yarn.resourcemanager.nodes.", JOB_MASTERS),
            Map.entry("yarn.resourcemanager.proxyuser.", JOB_MASTERS),
            Map.entry("mapred.hosts", JOB_MASTERS),
            Map.entry("mapreduce.jobtracker.hosts.", JOB_MASTERS),
            Map.entry("mapred.queue.", JOB_MASTERS),
            Map.entry("mapred.capacity-scheduler.", JOB_MASTERS),
            Map.entry("hadoop.proxyuser.", MASTERS),
            Map.entry("security.client.protocol.", Set.of(Daemon.NAME_NODE)),
            Map.entry("security.datanode.protocol.", Set.of(Daemon.NAME_NODE)),
            Map.entry("security.namenode.protocol.", Set.of(Daemon.NAME_NODE)),
            Map.entry("security.refresh.", MASTERS),
            Map.entry("security.admin.", JOB_MASTERS),
            Map.entry("security.inter.tracker.", JOB_MASTERS),
            Map.entry("security.job.submission.", JOB_MASTERS),
            Map.entry("security.applicationclient.", JOB_MASTERS),
            Map.entry("security.resourcetracker.", JOB_MASTERS),
            Map.entry("security.resourcemanager-administration.", JOB_MASTERS));

    /** The other side of a connection reads these too, whatever their prefix. */
    private static final Pattern SHARED_KEY = Pattern.compile(".*(principal|remote-app-log-dir).*");

    /** Lists and scripts that are read on each use, if at all. */
    private static final Pattern READ_LATER =
            Pattern.compile("slaves|workers|masters|topology\\.map|.*\\.(exclude|include)|(?!.*-env\\.sh).*\\.(sh|py)");

    private Readers() {}

    public static boolean readsKey(Daemon daemon, String file, String currentSpelling) {
        return readsFile(daemon, file)
                && (SHARED_KEY.matcher(currentSpelling).matches()
                        || Reconfigurable.lists(daemon, currentSpelling)
                        || BY_KEY_PREFIX.entrySet().stream()
                                .allMatch(row -> !currentSpelling.startsWith(row.getKey())
                                        || row.getValue().contains(daemon)));
    }

    /** A variable that has a daemon in its name, such as {@code HDFS_DATANODE_OPTS}, is that daemon's alone. */
    public static boolean readsVariable(Daemon daemon, String name) {
        List<String> words = List.of(name.toLowerCase(Locale.ROOT).split("_"));
        return words.contains(daemon.label())
                || Stream.of(Daemon.values()).noneMatch(other -> words.contains(other.label()));
    }

    public static boolean holdsFile(Daemon daemon, String file) {
        return readsFile(daemon, file) && !READ_LATER.matcher(file).matches();
    }

    private static boolean readsFile(Daemon daemon, String file) {
        return !BY_FILE.containsKey(file) || BY_FILE.get(file).contains(daemon);
    }
}
