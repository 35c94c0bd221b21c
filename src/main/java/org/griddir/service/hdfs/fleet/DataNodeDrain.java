package org.griddir.service.hdfs.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.fleet.Drain;
import org.griddir.spi.fleet.RunningGrid;

/** Refuses a decommission that HDFS could not finish safely, before the exclude list is written, and then follows it. */
final class DataNodeDrain implements Drain {
    private static final String NOTHING_WRITTEN = " Nothing was written.";

    private final RunningGrid grid;
    private final NameNodeQueries nameNodes;
    private final DrainMonitor monitor;

    /** The hosts that are not yet excluded. With none, the command only follows an earlier run. */
    private final HostSet leaving;

    /** The DataNodes that stay, less those that the check has found not to be live. */
    private HostSet remaining;

    private List<Stripe> stripes = List.of();

    DataNodeDrain(RunningGrid grid, HostSet hosts) {
        this.grid = grid;
        this.nameNodes = new NameNodeQueries(grid);
        this.monitor = new DrainMonitor(grid, nameNodes, hosts);
        this.leaving = hosts.without(grid.grid().excluded());
        this.remaining = grid.grid().hostsWith(HdfsRoles.DATA_NODE).without(hosts);
    }

    @Override
    public void check() {
        if (leaving.isEmpty()) {
            return;
        }
        HostSet excluded = grid.grid().excluded();
        checkRemaining(excluded);
        LeavingNodes nodes = new LeavingNodes(grid.grid(), leaving, reportsBeforeWriting());
        refuseIfPresent(nodes.fault());
        remaining = liveAmong(remaining.without(excluded), nodes.reports());
        checkRemaining(excluded);
        stripes = stripesThatMatter(nodes);
    }

    @Override
    public void checkRemaining(HostSet excluded) {
        if (leaving.isEmpty()) {
            return;
        }
        int count = remaining.without(excluded).size();
        int replication = Redundancy.replicationOf(grid);
        if (count < replication) {
            throw tooFew(count, "a replication factor of " + replication);
        }
        for (Stripe stripe : stripes) {
            if (count < stripe.width()) {
                throw tooFew(
                        count, "the files with erasure coding " + stripe.policy() + ", which need " + stripe.width());
            }
        }
    }

    @Override
    public void awaitDone(Duration limit, Progress progress) {
        monitor.awaitDone(limit, progress);
    }

    @Override
    public HostSet unfinished() {
        return monitor.unfinished();
    }

    private List<DataNodeReport> reportsBeforeWriting() {
        try {
            return nameNodes.reports();
        } catch (Failure noReport) {
            throw Failure.unreadable(noReport.getMessage()
                    + "\nOnly the NameNode knows whether the hosts can go. Start it, or set remote-shell so that it can"
                    + " be asked." + NOTHING_WRITTEN);
        }
    }

    private HostSet liveAmong(HostSet hosts, List<DataNodeReport> reports) {
        HostSet live =
                hosts.where(host -> reports.stream().allMatch(report -> report.has(host, ReportedNode::takesBlocks)));
        HostSet late = HostSet.union(
                reports.stream().map(report -> report.lateAmong(live)).toList());
        grid.askStatus(late);
        return live.without(late).with(grid.running(HdfsDaemons.DATA_NODE, late));
    }

    // A scan takes long on a large grid, where any stripe fits.
    private List<Stripe> stripesThatMatter(LeavingNodes nodes) {
        boolean anyStripeFits = remaining.size() >= Stripe.MAX_WIDTH
                || nodes.reports().stream().allMatch(report -> report.striped().isEmpty());
        if (anyStripeFits && nodes.absent().isEmpty()) {
            return List.of();
        }
        List<FileScan> scans = nameNodes.scans(nodes.reports());
        refuseIfPresent(nodes.lossIn(scans));
        List<Stripe> inUse = new ArrayList<>();
        for (FileScan scan : scans) {
            if (scan.failure().isPresent() && !anyStripeFits) {
                throw Failure.wrong("cannot tell which erasure-coding policies are in use, and so how many DataNodes"
                        + " must stay." + NOTHING_WRITTEN + scan.failure().get());
            }
            inUse.addAll(scan.stripes());
        }
        return inUse;
    }

    private static void refuseIfPresent(Optional<String> reason) {
        if (reason.isPresent()) {
            throw Failure.wrong(reason.get() + NOTHING_WRITTEN);
        }
    }

    private static Failure tooFew(int count, String need) {
        return Failure.wrong("DataNodes that would remain in service: " + count + ", too few for " + need
                + ". Add hosts first." + NOTHING_WRITTEN);
    }
}
