package org.griddir.client;

import java.util.Map;
import org.griddir.config.Property;
import org.griddir.model.HadoopVersion;
import org.griddir.spi.daemon.ClientConfig;

/** Keeps Hadoop from falling back to the local disk for a path that has no scheme. */
final class LocalDiskGuard {
    /** No file system has this scheme, and Hadoop's error quotes it. */
    private static final String NOWHERE = "grid-has-no-file-system:///";

    private static final String TABLE = "no-file-system";

    private LocalDiskGuard() {}

    static ClientConfig apply(ClientConfig config) {
        if (new DefaultFileSystem(config.configuration()).root().isEmpty()) {
            return Overrides.apply(config, failingDefault(config.version()));
        }
        // The file system shell reads the other site files too late to learn its default from them.
        Property property =
                config.configuration().property(DefaultFileSystem.KEY).orElseThrow();
        if (!property.file().equals("core-site.xml")) {
            return Overrides.apply(config, Map.of(DefaultFileSystem.KEY, property.value()));
        }
        return config;
    }

    // YARN's clients open the default file system even when they do not use it. A mount table fails only on use.
    private static Map<String, String> failingDefault(HadoopVersion version) {
        if (version == HadoopVersion.ONE) {
            return Map.of(DefaultFileSystem.KEY, NOWHERE);
        }
        return Map.of(
                DefaultFileSystem.KEY,
                "viewfs://" + TABLE + "/",
                DefaultFileSystem.MOUNT_TABLE + TABLE + ".linkFallback",
                NOWHERE);
    }
}
