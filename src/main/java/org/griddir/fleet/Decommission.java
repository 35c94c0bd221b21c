package org.griddir.fleet;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.griddir.change.Changes;
import org.griddir.change.Replication;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Role;
import org.griddir.settings.Settings;

/** Retires hosts, and takes them back. The list is in the directory, so a run can be interrupted and made again. */
public final class Decommission {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(3);

    private final Grid grid;
    private final Changes changes;
    private final RemoteShell shell;
    private final Masters masters;
    private final Consumer<String> results;
    private final Consumer<String> notes;

    public Decommission(
            Grid grid, Settings settings, RemoteShell shell, Consumer<String> results, Consumer<String> notes) {
        this.grid = grid;
        this.changes = new Changes(settings);
        this.shell = shell;
        this.masters = new Masters(grid, settings, shell);
        this.results = results;
        this.notes = notes;
    }

    public void exclude(HostSet hosts) {
        HostSet workers = grid.hostsWith(Role.DATA_NODE)
                .with(grid.hostsWith(HadoopVersion.of(grid).jobWorker()));
        refuse(hosts.without(workers).without(grid.excluded()), "grid " + grid.name() + " has no worker ", workers);
        String why = "Decommission " + HostRanges.fold(hosts);
        if (dataNodesAmong(hosts).without(grid.excluded()).isEmpty()) {
            record(old -> old.with(hosts), why);
            return;
        }
        HostSet staying = grid.hostsWith(Role.DATA_NODE).without(hosts).without(grid.excluded());
        requireEnough(staying);
        HostSet live = liveAmong(staying);
        // Against the list as it is when it is written, since another run may have added to it.
        record(
                old -> {
                    requireEnough(live.without(old));
                    return old.with(hosts);
                },
                why);
    }

    /** Follows the NameNodes until the hosts' blocks have enough copies elsewhere. */
    public void awaitSafe(HostSet hosts, org.griddir.directory.Progress blocks) {
        HostSet waiting = dataNodesAmong(hosts);
        long most = 0;
        boolean toldOfLag = false;
        while (!waiting.isEmpty()) {
            List<NodeReport> reports = masters.reports();
            waiting = waiting.where(host -> !reports.stream().allMatch(report -> isSafe(host, report)));
            long left = reports.stream().mapToLong(NodeReport::underReplicated).sum();
            most = Math.max(most, left);
            if (waiting.isEmpty()) {
                blocks.reached(most, most);
                break;
            }
            if (left > 0) {
                blocks.reached(most - left, most);
            }
            if (!toldOfLag && !waiting.where(host -> isInService(host, reports)).isEmpty()) {
                notes.accept("Waiting for griddir watch on the NameNode to pass the list on.");
                toldOfLag = true;
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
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

    private HostSet liveAmong(HostSet hosts) {
        try {
            List<NodeReport> reports = masters.reports();
            return hosts.where(host -> reports.stream().allMatch(report -> report.isLive(host)));
        } catch (Failure noReport) {
            notes.accept("The NameNode cannot be asked, so every listed DataNode is taken to be live.");
            return hosts;
        }
    }

    private void requireEnough(HostSet remaining) {
        int replication = Replication.of(grid);
        if (remaining.size() < replication) {
            throw Failure.wrong("DataNodes that would remain in service: " + remaining.size()
                    + ", too few for a replication factor of " + replication
                    + ". Add hosts first. Nothing was written.");
        }
    }

    // A host that the NameNode lacks never joined, unless it goes by a name that cannot be matched here.
    private boolean isSafe(String host, NodeReport report) {
        Optional<NodeReport.Node> node = report.find(host);
        if (node.isEmpty()) {
            Set<NodeReport.Node> known = grid.hosts().names().stream()
                    .flatMap(name -> report.find(name).stream())
                    .collect(Collectors.toSet());
            report.nodes().stream()
                    .filter(other -> other.isLive() && other.isInService() && !known.contains(other))
                    .findFirst()
                    .ifPresent(other -> {
                        throw Failure.wrong(
                                "the NameNode has no DataNode " + host + ", but has "
                                        + other.names().get(0)
                                        + ", which the grid does not list. If they are one host, its blocks are not safe: mend its name in DNS.");
                    });
        }
        return node.map(NodeReport.Node::isDecommissioned).orElse(true);
    }

    private static boolean isInService(String host, List<NodeReport> reports) {
        return reports.stream().flatMap(report -> report.find(host).stream()).anyMatch(NodeReport.Node::isInService);
    }

    private HostSet dataNodesAmong(HostSet hosts) {
        HostSet computeOnly = grid.hosts().without(grid.hostsWith(Role.DATA_NODE));
        return hosts.without(computeOnly);
    }

    private static void refuse(HostSet unknown, String start, HostSet known) {
        if (!unknown.isEmpty()) {
            throw Failure.wrong(start + HostRanges.fold(unknown) + "."
                    + Names.didYouMean(unknown.names().get(0), known.names()));
        }
    }
}
