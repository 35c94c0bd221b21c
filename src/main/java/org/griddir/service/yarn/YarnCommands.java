package org.griddir.service.yarn;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.KeySuffixes;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;

/** The calls of YARN's tools, as one host makes them. */
public record YarnCommands(HostConfig config) {
    /** Prints {@code active} or {@code standby}. Empty for a ResourceManager that has no partner. */
    public Optional<Launch> serviceState() {
        Configuration configuration = config.configuration();
        if (!configuration.isTrue("yarn.resourcemanager.ha.enabled")) {
            return Optional.empty();
        }
        return KeySuffixes.resourceManagerId(configuration).map(id -> tool("rmadmin", "-getServiceState", id));
    }

    public Launch tool(String... arguments) {
        return HadoopLauncher.YARN.tool(config.version(), arguments);
    }
}
