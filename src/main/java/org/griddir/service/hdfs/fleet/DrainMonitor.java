package org.griddir.service.hdfs.fleet;

import java.time.Duration;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.os.Poll;
import org.griddir.spi.fleet.Drain;
import org.griddir.spi.fleet.RunningGrid;

/** Follows the NameNodes until the blocks of some excluded DataNodes have enough copies elsewhere. */
final class DrainMonitor {
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(3);

    private final RunningGrid grid;
    private final NameNodeQueries nameNodes;
    private final HostSet hosts;

    /** Those that a NameNode does not yet call decommissioned. */
    private HostSet draining;

    /** Those not seen live while their blocks were copied. A NameNode decommissions a dead node without any check. */
    private HostSet unverified;

    private long mostBlocksLeft;
    private long fewestBlocksLeft;
    private boolean done;
    private String waitingFor = "";

    /** Why the latest poll gave no usable report. */
    private Optional<Failure> outage = Optional.empty();

    DrainMonitor(RunningGrid grid, NameNodeQueries nameNodes, HostSet hosts) {
        this.grid = grid;
        this.nameNodes = nameNodes;
        this.hosts = hosts;
        this.draining = hosts;
        this.unverified = hosts;
    }

    HostSet unfinished() {
        return draining.with(unverified);
    }

    void awaitDone(Duration limit, Drain.Progress progress) {
        update(new LeavingNodes(grid.grid(), hosts, nameNodes.reports()), progress);
        while (!done) {
            if (!Poll.upTo(limit).every(POLL_INTERVAL).until(() -> pollForProgress(progress))) {
                throw outage.orElse(Failure.wrong("no progress for " + limit.toSeconds() + " s while waiting for "
                        + waitingFor + ". The NameNode's log says why. To wait longer, give --wait SECONDS."));
            }
        }
    }

    // A NameNode may restart or fail over in the hours that copying takes.
    private boolean pollForProgress(Drain.Progress progress) {
        LeavingNodes nodes;
        try {
            nodes = new LeavingNodes(grid.grid(), hosts, nameNodes.reports());
        } catch (Failure noReport) {
            recordOutage(noReport);
            return false;
        }
        if (nodes.reports().stream().anyMatch(DataNodeReport::safeMode)) {
            recordOutage(Failure.wrong(nodes.fault().orElseThrow()));
            return false;
        }
        outage = Optional.empty();
        return update(nodes, progress);
    }

    private void recordOutage(Failure cause) {
        if (outage.isEmpty()) {
            grid.note("Waiting for the NameNode to answer and to be out of safe mode.");
        }
        outage = Optional.of(cause);
    }

    /** Returns whether the reports show progress. */
    private boolean update(LeavingNodes nodes, Drain.Progress progress) {
        failIfPresent(nodes.fault());
        int drainingBefore = draining.size();
        draining = nodes.reportedAs(node -> !node.isDecommissioned());
        unverified = unverified.without(draining).with(nodes.absent());
        long blocksLeft = nodes.blocks().lowRedundancy();
        // A busy grid's count rises and falls all the time, so only a new low is progress.
        boolean copiedMore = blocksLeft < fewestBlocksLeft;
        if (copiedMore || blocksLeft > mostBlocksLeft) {
            fewestBlocksLeft = blocksLeft;
        }
        mostBlocksLeft = Math.max(mostBlocksLeft, blocksLeft);
        done = draining.isEmpty() && (unverified.isEmpty() || nodes.blocks().lastCopy() == 0);
        if (done) {
            progress.reached(mostBlocksLeft, mostBlocksLeft);
            if (!nodes.absent().isEmpty()) {
                failIfPresent(nodes.lossIn(nameNodes.scans(nodes.reports())));
            }
            return true;
        }
        if (blocksLeft > 0) {
            progress.reached(mostBlocksLeft - blocksLeft, mostBlocksLeft);
        }
        String reason = reasonToWait(nodes);
        if (!reason.equals(waitingFor)) {
            waitingFor = reason;
            grid.note("Waiting for " + reason + ".");
        }
        return copiedMore || draining.size() < drainingBefore;
    }

    private String reasonToWait(LeavingNodes nodes) {
        if (draining.isEmpty()) {
            return "HDFS to copy the blocks that have no spare copy";
        }
        if (!nodes.reportedAs(ReportedNode::isInService).isEmpty()) {
            return "griddir watch on the NameNode to pass the list on";
        }
        return "HDFS to copy the blocks of " + HostRanges.fold(draining);
    }

    private static void failIfPresent(Optional<String> reason) {
        if (reason.isPresent()) {
            throw Failure.wrong(reason.get());
        }
    }
}
