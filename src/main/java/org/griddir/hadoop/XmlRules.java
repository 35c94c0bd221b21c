package org.griddir.hadoop;

import org.griddir.model.HadoopVersion;

/** Where the versions differ in how they read a configuration file. */
public final class XmlRules {

    private XmlRules() {}

    /** The name under which a key is kept. Hadoop 1 knows no later spelling, so there it is a key of its own. */
    public static String keyAsRead(String key, HadoopVersion version) {
        return version == HadoopVersion.ONE ? key : Keys.spell(key, version);
    }

    /**
     * Whether every element right below {@code <configuration>} is a property, whatever its name, and no other is.
     * Otherwise every {@code <property>} is one, however deep, and may give its fields as attributes.
     */
    public static boolean findsPropertiesByPosition(HadoopVersion version) {
        return version == HadoopVersion.ONE;
    }
}
