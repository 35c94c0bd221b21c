package org.griddir.hadoop;

/** What came into Hadoop with which major version. */
public enum Ability {
    /** Blanks around a value, and around the items of a list, are dropped. */
    TRIMMING(HadoopVersion.TWO),
    /** A storage dir may be a {@code file:} URI, and a data dir may have a storage type before it. */
    STORAGE_URIS(HadoopVersion.TWO),
    /** <code>${env.NAME}</code> stands for an environment variable. */
    ENVIRONMENT_REFERENCES(HadoopVersion.THREE),
    /** A heap size variable may have a unit. */
    HEAP_UNITS(HadoopVersion.THREE),
    /** A queue's capacity may be a weight or an amount, and queues under different parents may share a name. */
    MODERN_QUEUES(HadoopVersion.THREE),
    /** A nameservice may have more than two NameNodes. */
    MANY_STANDBYS(HadoopVersion.THREE);

    private final HadoopVersion since;

    Ability(HadoopVersion since) {
        this.since = since;
    }

    public boolean isIn(HadoopVersion version) {
        return version.major() >= since.major();
    }
}
