package org.griddir.fleet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.change.Replication;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;

/** Refuses a decommission that HDFS could not finish safely, before the exclude list is written. */
record DecommissionCheck(Grid grid, Masters masters, RemoteShell shell) {
    /** The DataNodes that stay and are live, and the stripes that they must hold. */
    record Remaining(HostSet hosts, List<Stripe> stripes) {}

    Remaining remainingWithout(HostSet leaving) {
        HostSet staying = grid.hostsWith(HdfsRoles.DATA_NODE).without(leaving).without(grid.excluded());
        requireEnough(staying, List.of());
        List<NodeReport> reports = reportsBeforeWriting();
        Departure departure = new Departure(grid, leaving);
        Optional<String> fault = departure.faultIn(reports);
        if (fault.isPresent()) {
            throw Failure.wrong(fault.get() + " Nothing was written.");
        }
        HostSet live = liveAmong(staying, reports);
        requireEnough(live, List.of());
        return new Remaining(live, stripesThatMatter(live, departure, reports));
    }

    private List<NodeReport> reportsBeforeWriting() {
        try {
            return masters.reports();
        } catch (Failure noReport) {
            throw Failure.unreadable(noReport.getMessage()
                    + "\nOnly the NameNode knows whether the hosts can go. Start it, or set remote-shell so that it can"
                    + " be asked. Nothing was written.");
        }
    }

    private HostSet liveAmong(HostSet hosts, List<NodeReport> reports) {
        HostSet live = hosts.where(host -> reports.stream()
                .allMatch(report -> report.find(host)
                        .filter(node -> node.isLive() && node.isInService())
                        .isPresent()));
        HostSet late = HostSet.union(
                reports.stream().map(report -> report.lateAmong(live)).toList());
        Map<String, HostAnswer> answers = HostAnswer.from(late, grid.name(), shell.forQuestions());
        return live.where(
                host -> !answers.containsKey(host) || answers.get(host).runs(HdfsDaemons.DATA_NODE));
    }

    // A scan takes long on a large grid, where any stripe fits.
    private List<Stripe> stripesThatMatter(HostSet remaining, Departure departure, List<NodeReport> reports) {
        boolean anyFits = remaining.size() >= Stripe.WIDEST
                || reports.stream().allMatch(report -> report.striped().isEmpty());
        if (anyFits && !departure.hasAbsentHost(reports)) {
            return List.of();
        }
        List<FileScan> scans = masters.scans(reports);
        requireNoLoss(departure, reports, scans, " Nothing was written.");
        List<Stripe> stripes = new ArrayList<>();
        for (FileScan scan : scans) {
            if (scan.failure().isPresent() && !anyFits) {
                throw Failure.wrong("cannot tell which erasure-coding policies are in use, and so how many DataNodes"
                        + " must stay. Nothing was written." + scan.failure().get());
            }
            stripes.addAll(scan.stripes());
        }
        return stripes;
    }

    // A NameNode's count of missing blocks lags after it has started or become active; fsck does not.
    static void requireNoLoss(Departure departure, List<NodeReport> reports, List<FileScan> scans, String ending) {
        if (scans.stream().anyMatch(FileScan::corrupt)) {
            throw Failure.wrong(departure.explain("fsck finds missing or corrupt blocks", reports) + ending);
        }
    }

    void requireEnough(HostSet remaining, List<Stripe> stripes) {
        int replication = Replication.of(grid);
        if (remaining.size() < replication) {
            throw tooFew(remaining, "a replication factor of " + replication);
        }
        for (Stripe stripe : stripes) {
            if (remaining.size() < stripe.width()) {
                throw tooFew(
                        remaining,
                        "the files with erasure coding " + stripe.policy() + ", which need " + stripe.width());
            }
        }
    }

    private static Failure tooFew(HostSet remaining, String need) {
        return Failure.wrong("DataNodes that would remain in service: " + remaining.size() + ", too few for " + need
                + ". Add hosts first. Nothing was written.");
    }
}
