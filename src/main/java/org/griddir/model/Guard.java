package org.griddir.model;

import java.util.Locale;

/** A kind of harm that griddir refuses to do until the user names it with {@code --allow}. */
public enum Guard {
    /** A daemon stops using a directory that holds HDFS data. */
    STORAGE_DROPPED,
    /** A nameservice loses every host that has its metadata. */
    NAMENODE_MOVED,
    /** Too few JournalNodes remain that have the edits. */
    JOURNALNODE_REMOVED,
    /** DataNodes go that were never decommissioned. */
    DATANODES_REMOVED,
    /** A nameservice that has a namespace gets another, empty one. */
    SECOND_NAMESPACE,
    /** An old file undoes what a later revision changed. */
    REVERT,
    /** A grid lists a host that belongs to another. */
    SHARED_HOST;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What lets it through, such as {@code --allow storage-dropped}. */
    public String flag() {
        return "--allow " + label();
    }
}
