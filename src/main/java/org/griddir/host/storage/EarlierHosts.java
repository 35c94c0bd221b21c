package org.griddir.host.storage;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.host.StateFile;
import org.griddir.spi.host.StateFolder;

/**
 * The hosts of a daemon that needs a format, as this host last saw them while it was not one of them. A plain edit of
 * the directory leaves no other trace of a move.
 */
final class EarlierHosts {
    private final Daemon daemon;
    private final StateFile file;
    private final SortedMap<String, String> gridByHost;

    EarlierHosts(Daemon daemon, StateFolder state, HostConfig config, Optional<HostConfig> lastRendered) {
        this.daemon = daemon;
        this.file = state.file(daemon.name() + "s");
        this.gridByHost = file.readOrEmpty();
        lastRendered.ifPresent(this::see);
        see(config);
        gridByHost
                .values()
                .removeIf(grid -> !grid.equalsIgnoreCase(config.grid().name()));
    }

    Set<String> names() {
        return gridByHost.keySet();
    }

    void save() throws IOException {
        if (!file.readOrEmpty().equals(gridByHost)) {
            file.write(gridByHost);
        }
    }

    private void see(HostConfig config) {
        List<String> hosts = config.grid().hostsWith(daemon.role()).names();
        if (!hosts.isEmpty() && !config.daemons().contains(daemon)) {
            gridByHost.clear();
            hosts.forEach(host -> gridByHost.put(host, config.grid().name()));
        }
    }
}
