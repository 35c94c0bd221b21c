package org.griddir.fleet;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.griddir.change.GridEditor;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.ShellWords;
import org.griddir.os.Stopwatch;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.settings.Settings;

/** Retires hosts, and takes them back. The list is in the directory, so a run can be interrupted and made again. */
public final class Decommission {
    private static final Duration POLL = Duration.ofSeconds(3);

    private final Grid grid;
    private final GridEditor changes;
    private final RemoteShell shell;
    private final Masters masters;
    private final Consumer<String> results;
    private final Consumer<String> notes;

    public Decommission(
            Grid grid, Settings settings, RemoteShell shell, Consumer<String> results, Consumer<String> notes) {
        this.grid = grid;
        this.changes = new GridEditor(settings);
        this.shell = shell;
        this.masters = new Masters(grid, settings, shell);
        this.results = results;
        this.notes = notes;
    }

    public void exclude(HostSet hosts) {
        HostSet workers = grid.hostsWith(HdfsRoles.DATA_NODE)
                .with(grid.hostsWith(Catalog.jobSystem(HadoopVersion.of(grid)).worker()));
        refuse(hosts.without(workers).without(grid.excluded()), "grid " + grid.name() + " has no worker ", workers);
        String why = "Decommission " + HostRanges.fold(hosts);
        HostSet leaving = dataNodesAmong(hosts).without(grid.excluded());
        if (leaving.isEmpty()) {
            record(old -> old.with(hosts), why);
            return;
        }
        DecommissionCheck check = new DecommissionCheck(grid, masters, shell);
        DecommissionCheck.Remaining remaining = check.remainingWithout(leaving);
        // Against the list as it is when it is written, since another run may have added to it.
        record(
                old -> {
                    check.requireEnough(remaining.hosts().without(old), remaining.stripes());
                    return old.with(hosts);
                },
                why);
    }

    /**
     * Follows the NameNodes until the hosts' blocks have enough copies elsewhere.
     *
     * @param limit for the time without progress
     */
    public void awaitSafe(HostSet hosts, Duration limit, ProgressListener blocks) {
        Departure departure = new Departure(grid, dataNodesAmong(hosts));
        try {
            follow(departure, limit, blocks);
        } catch (Failure failure) {
            throw takeBack(departure.unfinished(), failure);
        }
        results.accept(HostRanges.fold(hosts)
                + ": decommissioned. Stop the daemons there, and remove the hosts from the grid's file.");
    }

    /** Workers end when their master shuts them out, so the hosts are booted too. */
    public void undo(HostSet hosts) {
        refuse(
                hosts.without(grid.excluded()).without(grid.hosts()),
                "grid " + grid.name() + " has no host ",
                grid.hosts());
        record(old -> old.without(hosts), "Take back " + HostRanges.fold(hosts));
        RemoteShell.onEach(hosts.where(grid.hosts()::contains).names(), host -> shell.griddir(host, List.of("boot")))
                .forEach((host, outcome) -> {
                    if (outcome.succeeded()) {
                        results.accept(host + ": back in service");
                    } else {
                        notes.accept(
                                host + " is admitted again, but could not be booted from here. Run griddir boot there."
                                        + outcome.ending());
                    }
                });
    }

    private void record(UnaryOperator<HostSet> change, String message) {
        changes.changeExcluded(grid.name(), change, message)
                .ifPresent(revision -> results.accept("Grid " + grid.name() + " is now at revision " + revision + "."));
        masters.nudge(notes);
    }

    private void follow(Departure departure, Duration limit, ProgressListener blocks) {
        Stopwatch stalled = new Stopwatch();
        String told = "";
        if (departure.unfinished().isEmpty()) {
            return;
        }
        List<NodeReport> reports = masters.reports();
        while (true) {
            Optional<String> fault = departure.faultIn(reports);
            if (fault.isPresent()) {
                throw Failure.wrong(fault.get());
            }
            if (departure.advance(reports, blocks)) {
                stalled = new Stopwatch();
            }
            if (departure.isComplete(reports)) {
                if (departure.hasAbsentHost(reports)) {
                    DecommissionCheck.requireNoLoss(departure, reports, masters.scans(reports), "");
                }
                return;
            }
            String reason = departure.waitingFor(reports);
            if (stalled.isPast(limit)) {
                throw Failure.wrong("no progress for " + limit.toSeconds() + " s while waiting for " + reason
                        + ". The NameNode's log says why. To wait longer, give --wait SECONDS.");
            }
            if (!reason.equals(told)) {
                notes.accept("Waiting for " + reason + ".");
                told = reason;
            }
            reports = nextReports(stalled, limit);
        }
    }

    // A NameNode may restart or fail over in the hours that copying takes.
    private List<NodeReport> nextReports(Stopwatch stalled, Duration limit) {
        for (int attempt = 0; ; attempt++) {
            LockSupport.parkNanos(POLL.toNanos());
            try {
                List<NodeReport> reports = masters.reports();
                if (stalled.isPast(limit) || reports.stream().noneMatch(NodeReport::safeMode)) {
                    return reports;
                }
            } catch (Failure noReport) {
                if (stalled.isPast(limit)) {
                    throw noReport;
                }
            }
            if (attempt == 0) {
                notes.accept("Waiting for the NameNode to answer and to be out of safe mode.");
            }
        }
    }

    // apply lets an excluded host leave the grid, so a run that fails must not leave its hosts in the list.
    private Failure takeBack(HostSet unfinished, Failure cause) {
        String message = cause.getMessage() + "\nDo not stop or remove " + HostRanges.fold(unfinished) + ".";
        HostSet added = unfinished.without(grid.excluded());
        if (!added.isEmpty()) {
            try {
                record(old -> old.without(added), "Take back " + HostRanges.fold(added) + ": decommission failed");
                message += " Took " + HostRanges.fold(added)
                        + " off the exclude list again; run griddir boot there if a daemon has ended.";
                unfinished = unfinished.without(added);
            } catch (Failure notWritten) {
                notes.accept(notWritten.getMessage());
            }
        }
        if (!unfinished.isEmpty()) {
            message += " To take back what is still excluded: griddir decommission " + grid.name() + " --undo "
                    + ShellWords.quote(HostRanges.fold(unfinished));
        }
        return cause.kind() == Failure.Kind.UNREADABLE ? Failure.unreadable(message) : Failure.wrong(message);
    }

    private HostSet dataNodesAmong(HostSet hosts) {
        HostSet computeOnly = grid.hosts().without(grid.hostsWith(HdfsRoles.DATA_NODE));
        return hosts.without(computeOnly);
    }

    private static void refuse(HostSet unknown, String start, HostSet known) {
        if (!unknown.isEmpty()) {
            throw Failure.wrong(start + HostRanges.fold(unknown) + "."
                    + Names.didYouMean(unknown.names().get(0), known.names()));
        }
    }
}
