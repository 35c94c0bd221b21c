package org.griddir.model;

import java.util.Set;

/** What a group's hosts do. Each role is one auxiliary class of the schema, and one object that its service declares. */
public final class Role implements Comparable<Role> {
    public enum Kind {
        /** Reports to a master. No other host needs its address. */
        WORKER,
        /** A worker whose jobs choose hosts by rack, and so reads the host names of the groups that have one. */
        RACK_AWARE_WORKER,
        /** Other hosts need its address, and so read its groups with their host names. */
        MASTER,
        /** A master that admits workers, and so reads every group's host names. */
        ADMITTING_MASTER,
        /** A master that admits workers and takes jobs. */
        JOB_MASTER
    }

    private final String title;
    private final int classNumber;
    private final Kind kind;
    private final Set<HadoopVersion> versions;
    private final int schemaVersion;

    /** A role of the first schema. */
    public Role(String title, int classNumber, Kind kind, Set<HadoopVersion> versions) {
        this(title, classNumber, kind, versions, 1);
    }

    /**
     * @param title such as {@code NameNode}
     * @param classNumber ends the OID of its object class, so it never changes and is never reused
     * @param versions those that have the role
     * @param schemaVersion the version of the schema that added its class
     */
    public Role(String title, int classNumber, Kind kind, Set<HadoopVersion> versions, int schemaVersion) {
        this.title = title;
        this.classNumber = classNumber;
        this.kind = kind;
        this.versions = versions;
        this.schemaVersion = schemaVersion;
    }

    public String title() {
        return title;
    }

    public String objectClass() {
        return "hadoop" + title;
    }

    public int classNumber() {
        return classNumber;
    }

    public int schemaVersion() {
        return schemaVersion;
    }

    public boolean existsIn(HadoopVersion version) {
        return versions.contains(version);
    }

    public boolean isMaster() {
        return kind != Kind.WORKER && kind != Kind.RACK_AWARE_WORKER;
    }

    public boolean needsRacks() {
        return keepsHostLists() || kind == Kind.RACK_AWARE_WORKER;
    }

    public boolean isJobMaster() {
        return kind == Kind.JOB_MASTER;
    }

    public boolean keepsHostLists() {
        return kind == Kind.ADMITTING_MASTER || kind == Kind.JOB_MASTER;
    }

    @Override
    public int compareTo(Role other) {
        return Integer.compare(classNumber, other.classNumber);
    }

    @Override
    public String toString() {
        return title;
    }
}
