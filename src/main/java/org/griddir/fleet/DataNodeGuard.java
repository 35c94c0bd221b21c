package org.griddir.fleet;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;

/** Keeps a roll from stopping DataNodes that HDFS cannot spare, by what the NameNodes report before each step. */
final class DataNodeGuard {
    private final Grid grid;
    private final LiveHosts hosts;
    private final Masters masters;
    private final RollWait waiting;
    private final Consumer<String> notes;
    private List<NodeReport> reports = List.of();
    private List<FileScan> scans = List.of();

    DataNodeGuard(Grid grid, LiveHosts hosts, Masters masters, RollWait waiting, Consumer<String> notes) {
        this.grid = grid;
        this.hosts = hosts;
        this.masters = masters;
        this.waiting = waiting;
        this.notes = notes;
    }

    /** Asks the NameNodes what the batches depend on. While none runs, it assumes the worst. */
    Redundancy survey(boolean inBatches) {
        if (hosts.running(HdfsDaemons.NAME_NODE, grid.hostsWith(HdfsRoles.NAME_NODE))
                .isEmpty()) {
            return new Redundancy(1, "no NameNode to ask", Map.of(), Optional.of("no NameNode runs"));
        }
        reports = masters.reports();
        if (inBatches || !down().isEmpty()) {
            scanOnce();
        }
        return Redundancy.of(grid, reports, scans);
    }

    void requireSpare(HostSet batch) {
        HostSet stopping = hosts.running(HdfsDaemons.DATA_NODE, batch);
        // To start a DataNode that is stopped can only help.
        if (stopping.isEmpty()) {
            return;
        }
        waiting.until("HDFS has copied the blocks that are short of copies", () -> canSpare(stopping));
    }

    // A NameNode takes a DataNode for live ten minutes after it has gone, so only a newer contact shows that it is
    // back.
    void awaitHeartbeats(HostSet batch) {
        List<NodeReport> before = masters.reports();
        waiting.until("the NameNode has heard from " + HostRanges.fold(batch), () -> {
            reports = masters.reports();
            for (int index = 0; index < reports.size(); index++) {
                for (String host : batch.names()) {
                    NodeReport report = reports.get(index);
                    if (!report.isLive(host) || contactOf(host, report).equals(contactOf(host, before.get(index)))) {
                        return false;
                    }
                }
            }
            return true;
        });
    }

    /** Those that do not run, less those whose blocks HDFS has already copied elsewhere. */
    Set<String> down() {
        boolean copied = !reports.isEmpty()
                && reports.stream()
                        .allMatch(report ->
                                report.fault().isEmpty() && report.blocks().lowRedundancy() == 0);
        Set<String> down = new HashSet<>();
        for (String host : inService().names()) {
            boolean live = reports.stream().allMatch(report -> report.isLive(host));
            if (live ? !hosts.answerOf(host).runs(HdfsDaemons.DATA_NODE) : !copied) {
                down.add(host);
            }
        }
        // Until it is decommissioned, an excluded DataNode holds copies that count.
        for (NodeReport report : reports) {
            HostSet leaving = grid.hostsWith(HdfsRoles.DATA_NODE)
                    .without(inService())
                    .where(host -> report.isLive(host)
                            && !report.find(host).orElseThrow().isDecommissioned());
            down.addAll(report.lateAmong(leaving).names());
        }
        return down;
    }

    /** Fails where waiting would not help. */
    private boolean canSpare(HostSet stopping) {
        reports = masters.reports();
        for (NodeReport report : reports) {
            Optional<String> fault = report.fault();
            if (fault.isPresent()) {
                throw RollWait.stopped(fault.get() + ", so the DataNode on " + HostRanges.fold(stopping)
                        + " cannot be spared. Start the DataNodes that are down; hdfs fsck / names the files that lack"
                        + " blocks.");
            }
            hosts.askAgain(report.lateAmong(hosts.running(HdfsDaemons.DATA_NODE, inService())));
        }
        Set<String> down = down();
        boolean wholeRack = false;
        Set<String> together = new HashSet<>(down);
        if (together.addAll(stopping.names()) && together.size() > 1) {
            scanOnce();
            Redundancy redundancy = Redundancy.of(grid, reports, scans);
            if (!redundancy.allows(together)) {
                throw redundancy.refusal(stopping.names(), down);
            }
            wholeRack = together.size() > redundancy.most();
        }
        if (!reports.stream().allMatch(report -> canLose(stopping, report))) {
            return false;
        }
        // What was written while the last rack was down may have all its copies in this one.
        return !wholeRack
                || reports.stream().allMatch(report -> report.blocks().lowRedundancy() == 0)
                || masters.scans(reports).stream().allMatch(FileScan::wellPlaced);
    }

    // Blocks may be short of copies with every DataNode up: a disk has failed, or they were written during the last
    // step.
    private static boolean canLose(HostSet stopping, NodeReport report) {
        long live = report.nodes().stream()
                .filter(node -> node.isLive() && node.isInService())
                .count();
        if (report.replicated().lastCopy() > 0 && live > 1) {
            return false;
        }
        if (report.striped().isEmpty()) {
            return true;
        }
        NodeReport.Blocks groups = report.striped().get();
        return groups.lastCopy() == 0 && (groups.lowRedundancy() == 0 || stopping.size() == 1);
    }

    private void scanOnce() {
        if (scans.isEmpty()) {
            notes.accept("Running fsck, to learn how many DataNodes may be down together.");
            scans = masters.scans(reports);
        }
    }

    private HostSet inService() {
        return grid.hostsWith(HdfsRoles.DATA_NODE).without(grid.excluded());
    }

    private static Optional<String> contactOf(String host, NodeReport report) {
        return report.find(host).map(NodeReport.Node::lastContact);
    }
}
