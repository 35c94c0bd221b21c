package org.griddir.fleet;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.griddir.change.Replication;
import org.griddir.inspect.Overview;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.resolve.Racks;

/** Which DataNodes may be down together with no block out of reach. */
record Redundancy(int replication, Map<String, String> racks) {
    static Redundancy of(Grid grid) {
        Map<String, String> listed = Racks.byHost(grid);
        Map<String, String> racks = new HashMap<>();
        grid.hostsWith(Role.DATA_NODE)
                .without(grid.excluded())
                .names()
                .forEach(host -> racks.put(host, listed.getOrDefault(host, Overview.DEFAULT_RACK)));
        return new Redundancy(Replication.of(grid), racks);
    }

    /** One rack may go only where HDFS has a second to put copies in. With one copy, one host at a time is the least. */
    boolean allows(Set<String> down) {
        return down.size() < Math.max(2, replication)
                || (replication > 1
                        && down.stream().map(racks::get).distinct().count() == 1
                        && racks.values().stream().distinct().limit(2).count() == 2);
    }

    Failure refusal(Collection<String> more, Set<String> down) {
        return Failure.wrong("restarting the DataNode on " + HostRanges.fold(HostSet.of(more)) + " while "
                + HostRanges.fold(HostSet.of(down))
                + " is down could put blocks out of reach, with a replication factor of " + replication
                + ". Bring that back, decommission it, or wait until HDFS has copied its blocks.");
    }
}
