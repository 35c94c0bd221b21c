package org.griddir.service.hdfs.change;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.change.ChangeContext;
import org.griddir.spi.change.Refusal;

/**
 * Counts the DataNodes that left without being decommissioned, over successive changes. Nothing in the directory shows
 * whether HDFS has copied their blocks since, so they add up until a change that reaches the limit is let through.
 */
final class RemovedDataNodes {
    private static final int DEFAULT_REPLICATION = 3;

    private final ChangeContext change;
    private final Set<String> gone = new HashSet<>();
    private Grid grid;

    /** The lowest factor since counting began: a block keeps the one that it was written with. */
    private long copies;

    private RemovedDataNodes(ChangeContext change, Grid start) {
        this.change = change;
        this.grid = start;
        this.copies = replication(change, start);
    }

    static List<Refusal> find(ChangeContext change) {
        HostSet removed = in(change);
        if (removed.isEmpty()) {
            return List.of();
        }
        Deque<Grid> history = new ArrayDeque<>(List.of(change.before()));
        change.older().forEach(history::addFirst);
        RemovedDataNodes count = new RemovedDataNodes(change, history.removeFirst());
        for (Grid next : history) {
            if (count.losesBlocksGoingTo(next)) {
                count = new RemovedDataNodes(change, next);
            }
        }
        if (!count.losesBlocksGoingTo(change.after())) {
            return List.of();
        }
        return List.of(count.refusal(removed));
    }

    /** The hosts that stop being DataNodes without having been decommissioned. */
    static HostSet in(ChangeContext change) {
        return change.losing(HdfsRoles.DATA_NODE).without(change.before().excluded());
    }

    /** How many copies a grid's clients make of each block. */
    static long replication(ChangeContext change, Grid grid) {
        Optional<Configuration> client = change.clientConfiguration(grid);
        if (client.isEmpty()) {
            return DEFAULT_REPLICATION;
        }
        return client.get().number("dfs.replication").orElse((long) DEFAULT_REPLICATION);
    }

    private boolean losesBlocksGoingTo(Grid next) {
        HostSet serving = grid.hostsWith(HdfsRoles.DATA_NODE).without(grid.excluded());
        HostSet successors = next.hostsWith(HdfsRoles.DATA_NODE);
        HostSet removed = serving.without(successors);
        gone.removeIf(successors::contains);
        gone.addAll(removed.names());
        copies = Math.min(copies, replication(change, next));
        grid = next;
        return !removed.isEmpty() && (gone.size() >= copies || removed.size() == serving.size());
    }

    private Refusal refusal(HostSet removed) {
        HostSet earlier = HostSet.of(gone).without(removed);
        String message = "this removes the DataNode" + (removed.size() == 1 ? " " : "s ") + HostRanges.fold(removed)
                + " without decommissioning";
        if (!earlier.isEmpty()) {
            message += ", after " + HostRanges.fold(earlier) + " left in the same way";
        }
        if (gone.size() < copies) {
            message += ". No other DataNode has their blocks.";
        } else {
            message +=
                    ". Blocks may have only " + copies + (copies == 1 ? " copy" : " copies") + ", so some may be lost.";
        }
        return new Refusal(
                HdfsChangeRules.DATANODES_REMOVED, removed, message + " Retire hosts with griddir decommission first.");
    }
}
