package org.griddir.service.hdfs;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.hadoop.ClientScripts;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;

/**
 * Tells a program that is given {@code GRID:/path} what to write instead. The advice stands in the place of the class of
 * the scheme's file system, so it would beat a real one that a jar brings.
 */
final class SchemeAdvice {
    /** Third parties' file systems, and schemes for which programs expect Hadoop to say plainly that it has none. */
    private static final Set<String> OTHER_SCHEMES = Set.of(
            "bos",
            "ceph",
            "classpath",
            "cos",
            "ivy",
            "jar",
            "jdbc",
            "jmod",
            "jrt",
            "kodo",
            "local",
            "lustre",
            "mailto",
            "oci",
            "pfile",
            "raw",
            "spark",
            "swift2d",
            "tachyon",
            "thrift",
            "tos");

    private final HadoopVersion version;
    private final AddedProperties added;

    /** The schemes that the client's own grid has settings for, as in {@code fs.SCHEME.endpoint}. */
    private final Set<String> configured = new HashSet<>();

    SchemeAdvice(Configuration home, AddedProperties added) {
        this.version = home.version();
        this.added = added;
        for (Property property : home.properties()) {
            if (property.key().startsWith("fs.")) {
                configured.add(
                        property.key().replace(".AbstractFileSystem.", ".").split("\\.", -1)[1]);
            }
        }
    }

    void give(String grid, String advice) {
        if (configured.contains(grid) || couldBeAScheme(grid.toLowerCase(Locale.ROOT))) {
            return;
        }
        // FileSystem reads the first, and FileContext the second.
        for (String key : List.of("fs." + grid + ".impl", "fs.AbstractFileSystem." + grid + ".impl")) {
            if (!Keys.known(version).contains(key)) {
                added.put(key, "(griddir: " + advice + ")");
            }
        }
    }

    private static boolean couldBeAScheme(String name) {
        return name.endsWith("fs") || ClientScripts.SCHEMES.contains(name) || OTHER_SCHEMES.contains(name);
    }
}
