package org.griddir.model;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a group's hosts do. Each role is one auxiliary class of the schema. */
public enum Role {
    NAME_NODE("NameNode", true),
    SECONDARY_NAME_NODE("SecondaryNameNode", true),
    JOURNAL_NODE("JournalNode", true),
    DATA_NODE("DataNode", false),
    JOB_TRACKER("JobTracker", true),
    TASK_TRACKER("TaskTracker", false),
    RESOURCE_MANAGER("ResourceManager", true),
    NODE_MANAGER("NodeManager", false),
    HISTORY_SERVER("HistoryServer", true);

    static final Set<Role> MASTERS = Stream.of(values()).filter(Role::isMaster).collect(Collectors.toUnmodifiableSet());

    private final String title;
    private final boolean master;

    Role(String title, boolean master) {
        this.title = title;
        this.master = master;
    }

    public String title() {
        return title;
    }

    public String objectClass() {
        return "hadoop" + title;
    }

    /** Whether other hosts need this role's address, and so read its groups with their host names. */
    public boolean isMaster() {
        return master;
    }

    /** Whether this role takes jobs. */
    public boolean isJobMaster() {
        return this == JOB_TRACKER || this == RESOURCE_MANAGER;
    }

    /** Whether this role admits workers, and so reads every group's host names. */
    public boolean keepsHostLists() {
        return this == NAME_NODE || isJobMaster();
    }
}
