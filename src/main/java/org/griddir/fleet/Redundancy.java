package org.griddir.fleet;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.change.Replication;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsRoles;

/**
 * Which DataNodes may be down together with no block out of reach.
 *
 * @param most how many may be down, whatever their racks
 * @param reason what sets that number
 * @param racks as the NameNodes report them
 * @param rackObstacle why a whole rack may not be down, if so
 */
record Redundancy(int most, String reason, Map<String, String> racks, Optional<String> rackObstacle) {
    /** Without reports there are no racks, and without scans neither erasure coding nor a rack that may go. */
    static Redundancy of(Grid grid, List<NodeReport> reports, List<FileScan> scans) {
        int replication = Replication.of(grid);
        // With one copy, one host at a time is the least that a roll can do.
        int most = Math.max(1, replication - 1);
        String reason = "a replication factor of " + replication;
        for (FileScan scan : scans) {
            for (Stripe stripe : scan.stripes()) {
                if (stripe.parity() < most) {
                    most = stripe.parity();
                    reason = "erasure coding " + stripe.policy();
                }
            }
            if (scan.failure().isPresent() && most > 1) {
                most = 1;
                reason = "erasure coding whose policies could not be listed";
            }
        }
        Map<String, String> racks = new HashMap<>();
        for (NodeReport report : reports) {
            racksIn(report, grid).forEach(racks::putIfAbsent);
        }
        Optional<String> obstacle = replication > 1
                ? topologyObstacle(grid, reports, racks).or(() -> placementObstacle(scans, racks))
                : Optional.of("blocks have one copy");
        return new Redundancy(most, reason, racks, obstacle);
    }

    boolean allows(Set<String> down) {
        return down.size() <= most
                || (rackObstacle.isEmpty()
                        && racks.keySet().containsAll(down)
                        && down.stream().map(racks::get).distinct().count() == 1);
    }

    Failure refusal(Collection<String> more, Set<String> down) {
        String others = down.isEmpty() ? " at once" : " while " + HostRanges.fold(HostSet.of(down)) + " is down";
        return Failure.wrong("restarting the DataNode on " + HostRanges.fold(HostSet.of(more)) + others
                + " could put blocks out of reach, with " + reason
                + ". Bring back what is down, decommission it, or wait until HDFS has copied its blocks.");
    }

    private static Map<String, String> racksIn(NodeReport report, Grid grid) {
        Map<String, String> racks = new HashMap<>();
        for (String host :
                grid.hostsWith(HdfsRoles.DATA_NODE).without(grid.excluded()).names()) {
            report.find(host).filter(NodeReport.Node::isLive).ifPresent(node -> racks.put(host, node.rack()));
        }
        return racks;
    }

    private static Optional<String> topologyObstacle(Grid grid, List<NodeReport> reports, Map<String, String> racks) {
        if (new HashSet<>(racks.values()).size() < 2) {
            return Optional.of("the NameNode knows no second rack");
        }
        for (NodeReport report : reports) {
            if (!racksIn(report, grid).equals(racks)) {
                return Optional.of("the NameNodes differ about the racks");
            }
        }
        Map<String, String> listed = grid.racks();
        HostSet moved = HostSet.of(racks.keySet())
                .where(host -> listed.containsKey(host) && !listed.get(host).equals(racks.get(host)));
        if (!moved.isEmpty()) {
            return Optional.of("the NameNode has " + HostRanges.fold(moved) + " in other racks than the directory has");
        }
        return Optional.empty();
    }

    // Blocks that were written before the NameNode knew the racks stay where they are until it has copied them.
    private static Optional<String> placementObstacle(List<FileScan> scans, Map<String, String> racks) {
        if (scans.isEmpty()
                || !scans.stream()
                        .allMatch(scan -> scan.wellPlaced() && scan.failure().isEmpty())) {
            return Optional.of("fsck does not show that every block is spread over racks");
        }
        int count = new HashSet<>(racks.values()).size();
        for (FileScan scan : scans) {
            for (Stripe stripe : scan.stripes()) {
                if (!stripe.survivesLossOfOneOf(count)) {
                    return Optional.of("one of " + count + " racks may hold more of a " + stripe.policy()
                            + " stripe than its parity can replace");
                }
            }
        }
        return Optional.empty();
    }
}
