package org.griddir.fleet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** How far some DataNodes have come in leaving HDFS, by one set of the NameNodes' reports after another. */
final class Departure {
    private final Grid grid;
    private final HostSet hosts;
    private HostSet waiting;

    /** Those not seen live while their blocks were copied. A NameNode decommissions a dead node without any check. */
    private HostSet unchecked;

    private long mostBlocks;
    private long fewestBlocks;

    Departure(Grid grid, HostSet hosts) {
        this.grid = grid;
        this.hosts = hosts;
        this.waiting = hosts;
        this.unchecked = hosts;
    }

    /** Those that may still hold the only copy of a block. */
    HostSet unfinished() {
        return waiting.with(unchecked);
    }

    /** Why the hosts cannot be called safe, and what to do about it. */
    Optional<String> faultIn(List<NodeReport> reports) {
        for (NodeReport report : reports) {
            Optional<String> fault = report.fault();
            if (fault.isPresent()) {
                return Optional.of(explain(fault.get(), reports));
            }
            if (hosts.names().stream().anyMatch(host -> report.find(host).isEmpty())) {
                refuseUnlistedNode(report);
            }
        }
        return Optional.empty();
    }

    String explain(String fault, List<NodeReport> reports) {
        HostSet absent = absent(reports);
        if (absent.isEmpty()) {
            return fault + ". Bring HDFS back to health first: hdfs fsck / names the files that lack blocks.";
        }
        return fault + ", and has no live DataNode on " + HostRanges.fold(absent)
                + ", which may hold the only copy of a block. Start the DataNode there again with griddir boot, and then"
                + " decommission it. If its disks are lost, hdfs fsck / names the files to restore or delete.";
    }

    boolean hasAbsentHost(List<NodeReport> reports) {
        return !absent(reports).isEmpty();
    }

    /** Takes in newer reports, and returns whether they show progress. */
    boolean advance(List<NodeReport> reports, ProgressListener blocks) {
        int before = waiting.size();
        waiting = hosts.where(host -> nodesOf(host, reports).stream().anyMatch(node -> !node.isDecommissioned()));
        unchecked = unchecked.without(waiting).with(absent(reports));
        long left = reports.stream()
                .mapToLong(report -> report.blocks().lowRedundancy())
                .sum();
        // A busy grid's count rises and falls all the time, so only a new low is progress.
        boolean copied = left < fewestBlocks;
        if (copied || left > mostBlocks) {
            fewestBlocks = left;
        }
        mostBlocks = Math.max(mostBlocks, left);
        if (isComplete(reports)) {
            blocks.reached(mostBlocks, mostBlocks);
        } else if (left > 0) {
            blocks.reached(mostBlocks - left, mostBlocks);
        }
        return copied || waiting.size() < before;
    }

    boolean isComplete(List<NodeReport> reports) {
        return waiting.isEmpty()
                && (unchecked.isEmpty()
                        || reports.stream().allMatch(report -> report.blocks().lastCopy() == 0));
    }

    String waitingFor(List<NodeReport> reports) {
        if (waiting.isEmpty()) {
            return "HDFS to copy the blocks that have no spare copy";
        }
        for (String host : waiting.names()) {
            if (nodesOf(host, reports).stream().anyMatch(NodeReport.Node::isInService)) {
                return "griddir watch on the NameNode to pass the list on";
            }
        }
        return "HDFS to copy the blocks of " + HostRanges.fold(waiting);
    }

    private HostSet absent(List<NodeReport> reports) {
        return hosts.where(host -> !reports.stream().allMatch(report -> report.isLive(host)));
    }

    private static List<NodeReport.Node> nodesOf(String host, List<NodeReport> reports) {
        return reports.stream().flatMap(report -> report.find(host).stream()).toList();
    }

    // A host that the NameNode lacks may go by a name that cannot be matched here.
    private void refuseUnlistedNode(NodeReport report) {
        Set<NodeReport.Node> listed = new HashSet<>();
        grid.hosts().names().forEach(host -> report.find(host).ifPresent(listed::add));
        for (NodeReport.Node node : report.nodes()) {
            if (node.isLive() && node.isInService() && !listed.contains(node)) {
                throw Failure.wrong("the NameNode has no DataNode "
                        + HostRanges.fold(hosts.where(host -> report.find(host).isEmpty())) + ", but has "
                        + node.names().get(0) + ", which the grid does not list. If they are one host, its blocks are"
                        + " not safe: fix its name in DNS.");
            }
        }
    }
}
