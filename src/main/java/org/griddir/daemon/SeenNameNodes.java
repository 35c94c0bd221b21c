package org.griddir.daemon;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.HostConfig;

/** The grid's NameNode hosts as this host last saw them while it was not one. A plain edit leaves no other trace. */
final class SeenNameNodes {
    private final StateFile file;
    private final SortedMap<String, String> gridByHost = new TreeMap<>();

    SeenNameNodes(RunState state, HostConfig config, Optional<HostConfig> lastRendered) {
        this.file = state.file("namenodes");
        gridByHost.putAll(file.read().orElseGet(TreeMap::new));
        lastRendered.ifPresent(this::see);
        see(config);
        gridByHost
                .values()
                .removeIf(grid -> !grid.equalsIgnoreCase(config.grid().name()));
    }

    Set<String> hosts() {
        return gridByHost.keySet();
    }

    void save() throws IOException {
        if (!file.read().orElseGet(TreeMap::new).equals(gridByHost)) {
            file.write(gridByHost);
        }
    }

    private void see(HostConfig config) {
        List<String> hosts = config.grid().hostsWith(HdfsRoles.NAME_NODE).names();
        if (!hosts.isEmpty() && !config.daemons().contains(HdfsDaemons.NAME_NODE)) {
            gridByHost.clear();
            hosts.forEach(host -> gridByHost.put(host, config.grid().name()));
        }
    }
}
