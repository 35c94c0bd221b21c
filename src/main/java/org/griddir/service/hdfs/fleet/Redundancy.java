package org.griddir.service.hdfs.fleet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.fleet.BatchLimit;
import org.griddir.spi.fleet.RunningGrid;

/**
 * Which DataNodes may be down together with no block out of reach.
 *
 * @param maxDown how many may be down, whatever their racks
 * @param reason what sets that number
 * @param racks as the NameNodes report them
 * @param rackObstacle why a whole rack may not be down, if so
 */
record Redundancy(int maxDown, String reason, HostSet down, Map<String, String> racks, Optional<String> rackObstacle)
        implements BatchLimit {
    private static final long DEFAULT_REPLICATION = 3;

    /** How many copies the grid's clients make of each block. */
    static int replicationOf(RunningGrid grid) {
        long copies = grid.clientConfiguration()
                .flatMap(configuration -> configuration.readBy("hdfs").number("dfs.replication"))
                .orElse(DEFAULT_REPLICATION);
        return (int) Math.min(copies, Integer.MAX_VALUE);
    }

    /** Without reports there are no racks, and without scans neither erasure coding nor a rack that may go. */
    static Redundancy of(RunningGrid grid, HostSet down, List<DataNodeReport> reports, List<FileScan> scans) {
        int replication = replicationOf(grid);
        // With one copy, one host at a time is the least that a roll can do.
        int maxDown = Math.max(1, replication - 1);
        String reason = "a replication factor of " + replication;
        for (FileScan scan : scans) {
            for (Stripe stripe : scan.stripes()) {
                if (stripe.parity() < maxDown) {
                    maxDown = stripe.parity();
                    reason = "erasure coding " + stripe.policy();
                }
            }
            if (scan.failure().isPresent() && maxDown > 1) {
                maxDown = 1;
                reason = "erasure coding whose policies could not be listed";
            }
        }
        Map<String, String> racks = new HashMap<>();
        for (DataNodeReport report : reports) {
            racksIn(report, grid.grid()).forEach(racks::putIfAbsent);
        }
        Optional<String> obstacle = Optional.of("blocks have one copy");
        if (replication > 1) {
            obstacle = topologyObstacle(grid.grid(), reports, racks).or(() -> placementObstacle(scans, racks));
        }
        return new Redundancy(maxDown, reason, down, racks, obstacle);
    }

    @Override
    public boolean allows(Set<String> downTogether) {
        if (downTogether.size() <= maxDown) {
            return true;
        }
        return rackObstacle.isEmpty()
                && racks.keySet().containsAll(downTogether)
                && downTogether.stream().map(racks::get).distinct().count() == 1;
    }

    @Override
    public Failure refusal(HostSet restarting, HostSet alreadyDown) {
        String when = alreadyDown.isEmpty() ? " at once" : " while " + HostRanges.fold(alreadyDown) + " is down";
        return Failure.wrong("restarting the DataNode on " + HostRanges.fold(restarting) + when
                + " could put blocks out of reach, with " + reason
                + ". Bring back what is down, decommission it, or wait until HDFS has copied its blocks.");
    }

    private static Map<String, String> racksIn(DataNodeReport report, Grid grid) {
        HostSet inService = grid.hostsWith(HdfsRoles.DATA_NODE).without(grid.excluded());
        Map<String, String> racks = new HashMap<>();
        for (String host : inService.names()) {
            Optional<ReportedNode> node = report.find(host);
            if (node.isPresent() && node.get().isLive()) {
                racks.put(host, node.get().rack());
            }
        }
        return racks;
    }

    private static Optional<String> topologyObstacle(
            Grid grid, List<DataNodeReport> reports, Map<String, String> racks) {
        if (new HashSet<>(racks.values()).size() < 2) {
            return Optional.of("the NameNode knows no second rack");
        }
        for (DataNodeReport report : reports) {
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
        boolean spread = !scans.isEmpty()
                && scans.stream()
                        .allMatch(scan -> scan.wellPlaced() && scan.failure().isEmpty());
        if (!spread) {
            return Optional.of("fsck does not show that every block is spread over racks");
        }
        int rackCount = new HashSet<>(racks.values()).size();
        for (FileScan scan : scans) {
            for (Stripe stripe : scan.stripes()) {
                if (!stripe.survivesLossOfOneOf(rackCount)) {
                    return Optional.of("one of " + rackCount + " racks may hold more of a " + stripe.policy()
                            + " stripe than its parity can replace");
                }
            }
        }
        return Optional.empty();
    }
}
