package org.griddir.change;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.change.Refusal;

/**
 * Counts the DataNodes that left without being decommissioned, over successive changes. Nothing in the directory shows
 * whether HDFS has copied their blocks since, so they add up until a change that reaches the limit is let through.
 */
final class RemovedDataNodes {
    private final Set<String> gone = new HashSet<>();
    private Grid grid;
    /** The lowest factor since counting began: a block keeps the one that it was written with. */
    private int copies;

    private RemovedDataNodes(Grid start) {
        this.grid = start;
        this.copies = Replication.of(start);
    }

    /** The older grids are the states before {@code before}, newest first. */
    static List<Refusal> find(Grid before, Grid after, Iterable<Grid> older) {
        HostSet removed = between(before, after);
        if (removed.isEmpty()) {
            return List.of();
        }
        Deque<Grid> history = new ArrayDeque<>(List.of(before));
        older.forEach(history::addFirst);
        RemovedDataNodes count = new RemovedDataNodes(history.removeFirst());
        for (Grid next : history) {
            if (count.losesBlocksGoingTo(next)) {
                count = new RemovedDataNodes(next);
            }
        }
        return count.losesBlocksGoingTo(after) ? List.of(count.refusal(removed)) : List.of();
    }

    /** The hosts that stop being DataNodes without having been decommissioned. */
    static HostSet between(Grid before, Grid after) {
        return inService(before).without(after.hostsWith(HdfsRoles.DATA_NODE));
    }

    private boolean losesBlocksGoingTo(Grid next) {
        HostSet serving = inService(grid);
        HostSet successors = next.hostsWith(HdfsRoles.DATA_NODE);
        HostSet removed = serving.without(successors);
        gone.removeIf(successors::contains);
        gone.addAll(removed.names());
        copies = Math.min(copies, Replication.of(next));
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
                Guard.DATANODES_REMOVED, removed, message + " Retire hosts with griddir decommission first.");
    }

    private static HostSet inService(Grid grid) {
        return grid.hostsWith(HdfsRoles.DATA_NODE).without(grid.excluded());
    }
}
