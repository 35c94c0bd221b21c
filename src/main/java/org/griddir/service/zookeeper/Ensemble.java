package org.griddir.service.zookeeper;

import java.util.Collection;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Setting;

/** The hosts that have the ZooKeeper role, each with its line in zoo.cfg. */
final class Ensemble {
    private final SortedMap<String, ServerLine> byHost = new TreeMap<>(Names.NATURAL);
    private int highestId;

    /** A host keeps the line that the grid declares for it, or else the one that it has in the stored grid. */
    Ensemble(Grid grid, Optional<Grid> stored) {
        HostSet members = grid.hostsWith(ZooKeeper.ROLE);
        SortedMap<Integer, ServerLine> declared = new TreeMap<>();
        for (Setting setting : ServerLine.settingsIn(grid)) {
            ServerLine.parse(setting).ifPresent(line -> declared.put(line.id(), line));
        }
        keep(declared.values(), members);
        if (stored.isPresent()) {
            keep(of(stored.get()).lines(), members);
        }
        for (String host : members.names()) {
            if (!byHost.containsKey(host)) {
                highestId++;
                byHost.put(host, ServerLine.withUsualPorts(highestId, host));
            }
        }
    }

    static Ensemble of(Grid grid) {
        return new Ensemble(grid, Optional.empty());
    }

    /** In the order of their hosts. */
    Collection<ServerLine> lines() {
        return byHost.values();
    }

    Optional<ServerLine> lineOf(String host) {
        return Optional.ofNullable(byHost.get(host));
    }

    // A host that leaves still counts for the highest id, so that the host that replaces it gets another.
    private void keep(Collection<ServerLine> lines, HostSet members) {
        for (ServerLine line : lines) {
            highestId = Math.max(highestId, line.id());
            boolean isIdFree = byHost.values().stream().noneMatch(other -> other.id() == line.id());
            if (isIdFree && members.contains(line.host())) {
                byHost.putIfAbsent(line.host(), line);
            }
        }
    }
}
