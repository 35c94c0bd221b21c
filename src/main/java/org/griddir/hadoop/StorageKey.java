package org.griddir.hadoop;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The keys that list the local folders in which a daemon keeps its data. */
public enum StorageKey {
    JOURNAL("dfs.journalnode.edits.dir", 0700, Spare.NONE, Daemon.JOURNAL_NODE),
    NAMES("dfs.namenode.name.dir", 0700, Spare.NONE, Daemon.NAME_NODE),
    EDITS("dfs.namenode.edits.dir", 0700, Spare.NONE, Daemon.NAME_NODE),
    CHECKPOINTS("dfs.namenode.checkpoint.dir", 0700, Spare.NONE, Daemon.SECONDARY_NAME_NODE),
    CHECKPOINT_EDITS("dfs.namenode.checkpoint.edits.dir", 0700, Spare.NONE, Daemon.SECONDARY_NAME_NODE),
    BLOCKS("dfs.datanode.data.dir", 0700, Spare.AS_SET, Daemon.DATA_NODE),
    TASK_FILES("mapred.local.dir", 0755, Spare.ALL_BUT_ONE, Daemon.JOB_TRACKER, Daemon.TASK_TRACKER),
    CONTAINER_FILES("yarn.nodemanager.local-dirs", 0755, Spare.ALL_BUT_ONE, Daemon.NODE_MANAGER),
    CONTAINER_LOGS("yarn.nodemanager.log-dirs", 0755, Spare.ALL_BUT_ONE, Daemon.NODE_MANAGER);

    /** How many folders a DataNode may lack; -1 for all but one. */
    public static final String FAILED_VOLUMES = "dfs.datanode.failed.volumes.tolerated";

    private static final Pattern TYPE_AND_SCHEME = Pattern.compile("^(\\[\\w+]\\s*)?(file:(//)?(?=/[^%]*$))?");

    /** How many of its folders a daemon can do without. */
    public enum Spare {
        NONE,
        /** As {@link #FAILED_VOLUMES} says. */
        AS_SET,
        ALL_BUT_ONE
    }

    /**
     * One element of a key's list.
     *
     * @param path empty where only the daemon can tell: it is relative, or refers to a system property
     */
    public record Location(String text, Optional<Path> path) {}

    private final String key;
    private final int mode;
    private final Spare spare;
    private final List<Daemon> daemons;

    StorageKey(String key, int mode, Spare spare, Daemon... daemons) {
        this.key = key;
        this.mode = mode;
        this.spare = spare;
        this.daemons = List.of(daemons);
    }

    public static List<StorageKey> of(Daemon daemon) {
        return Stream.of(values()).filter(key -> key.daemons.contains(daemon)).toList();
    }

    /** Hadoop 1 takes each element as a file name, blanks and all; later versions trim it and know URIs. */
    public static List<Location> locations(String list, HadoopVersion version) {
        boolean literal = version == HadoopVersion.ONE;
        return Stream.of(list.split(","))
                .map(text -> literal ? text : text.strip())
                .filter(text -> !text.isEmpty())
                .map(text -> new Location(
                        text,
                        Optional.of(
                                        literal
                                                ? text
                                                : TYPE_AND_SCHEME.matcher(text).replaceFirst(""))
                                .filter(path -> path.startsWith("/") && !path.contains("${"))
                                .map(Path::of)))
                .toList();
    }

    public String key(HadoopVersion version) {
        return Keys.spell(key, version);
    }

    /** The mode that Hadoop expects where the key with {@code .perm} added gives none. */
    public int mode() {
        return mode;
    }

    public String modeKey() {
        return key + ".perm";
    }

    public Spare spare() {
        return spare;
    }

    /** Whether {@code -D} on the daemon's command line can replace the list. */
    public boolean yieldsToArguments(HadoopVersion version) {
        return this == BLOCKS && version != HadoopVersion.ONE;
    }
}
