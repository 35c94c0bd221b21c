package org.griddir.service.hdfs.fleet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** What the NameNodes' reports at one moment say of the DataNodes that are to be decommissioned. */
record LeavingNodes(Grid grid, HostSet hosts, List<DataNodeReport> reports) {
    /** Why the hosts cannot be called safe, and what to do about it. */
    Optional<String> fault() {
        for (DataNodeReport report : reports) {
            Optional<String> fault = report.fault();
            if (fault.isPresent()) {
                return Optional.of(withAdvice(fault.get()));
            }
            Optional<String> mismatch = nameMismatchIn(report);
            if (mismatch.isPresent()) {
                return mismatch;
            }
        }
        return Optional.empty();
    }

    // A NameNode's count of missing blocks lags after it has started or become active; fsck does not.
    Optional<String> lossIn(List<FileScan> scans) {
        if (scans.stream().anyMatch(FileScan::corrupt)) {
            return Optional.of(withAdvice("fsck finds missing or corrupt blocks"));
        }
        return Optional.empty();
    }

    /** Those that are dead or unknown to a NameNode. */
    HostSet absent() {
        return hosts.where(host -> !reports.stream().allMatch(report -> report.isLive(host)));
    }

    /** Those that pass the test in any report. */
    HostSet reportedAs(Predicate<ReportedNode> test) {
        return hosts.where(host -> reports.stream().anyMatch(report -> report.has(host, test)));
    }

    BlockCounts blocks() {
        BlockCounts sum = new BlockCounts(0, 0, 0);
        for (DataNodeReport report : reports) {
            sum = sum.plus(report.blocks());
        }
        return sum;
    }

    private String withAdvice(String fault) {
        HostSet absent = absent();
        if (absent.isEmpty()) {
            return fault + ". Bring HDFS back to health first: hdfs fsck / names the files that lack blocks.";
        }
        return fault + ", and has no live DataNode on " + HostRanges.fold(absent)
                + ", which may hold the only copy of a block. Start the DataNode there again with griddir boot, and then"
                + " decommission it. If its disks are lost, hdfs fsck / names the files to restore or delete.";
    }

    // A host that the NameNode lacks may go by a name that cannot be matched here.
    private Optional<String> nameMismatchIn(DataNodeReport report) {
        HostSet unknown = hosts.where(host -> report.find(host).isEmpty());
        if (unknown.isEmpty()) {
            return Optional.empty();
        }
        Set<ReportedNode> listed = new HashSet<>();
        for (String host : grid.hosts().names()) {
            report.find(host).ifPresent(listed::add);
        }
        for (ReportedNode node : report.nodes()) {
            if (node.takesBlocks() && !listed.contains(node)) {
                return Optional.of("the NameNode has no DataNode " + HostRanges.fold(unknown) + ", but has "
                        + node.names().get(0) + ", which the grid does not list. If they are one host, its blocks are"
                        + " not safe: fix its name in DNS.");
            }
        }
        return Optional.empty();
    }
}
