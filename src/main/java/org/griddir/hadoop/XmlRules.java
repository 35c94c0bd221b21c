package org.griddir.hadoop;

import java.util.Set;
import org.griddir.model.HadoopVersion;

/** Where the versions differ in how they read a configuration file. */
public final class XmlRules {
    private static final Set<String> PROPERTY_FILES = Set.of(
            "core-site.xml",
            "hdfs-site.xml",
            "mapred-site.xml",
            "yarn-site.xml",
            "capacity-scheduler.xml",
            "hadoop-policy.xml",
            "mapred-queue-acls.xml",
            "ssl-client.xml",
            "ssl-server.xml");

    private XmlRules() {}

    /** Whether this is one of the files to which griddir sends keys by itself. */
    public static boolean isPropertyFile(String name) {
        return PROPERTY_FILES.contains(name);
    }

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
