package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.griddir.change.GridEditor;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Role;
import org.griddir.model.ShellWords;
import org.griddir.model.WholeGrid;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;
import org.griddir.spi.Service;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.HostLists;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.fleet.Drain;

/** Retires hosts, and takes them back. The exclude list is in the directory, so a run can be interrupted and repeated. */
public final class Decommission {
    private static final Duration MIN_COMMAND_LIMIT = Duration.ofMinutes(1);

    private final WholeGrid grid;
    private final Duration limit;
    private final GridEditor editor;
    private final RemoteGrid remote;
    private final Consumer<String> results;

    /** @param limit for the time without progress */
    public Decommission(WholeGrid grid, Settings settings, Duration limit, Reporter reporter) {
        this.grid = grid;
        this.limit = limit;
        this.editor = new GridEditor(settings);
        this.remote =
                new RemoteGrid(grid, settings, Collections.max(List.of(limit, MIN_COMMAND_LIMIT)), reporter.notes());
        this.results = reporter.results();
    }

    /** Excludes the hosts, and waits until their data is safe elsewhere. */
    public void run(HostSet hosts, Drain.Progress progress) {
        List<Drain> drains = exclude(hosts);
        try {
            for (Drain drain : drains) {
                drain.awaitDone(limit, progress);
            }
        } catch (Failure failure) {
            throw takeBack(HostSet.union(drains.stream().map(Drain::unfinished).toList()), failure);
        }
        editor.finishDraining(grid.name(), hosts);
        results.accept(HostRanges.fold(hosts)
                + ": decommissioned. Stop the daemons there, and remove the hosts from the grid's file.");
    }

    /** Excludes the hosts, and does not wait. */
    public void start(HostSet hosts) {
        exclude(hosts);
        remote.note("Keep the hosts running, and in the grid's file, until this command without --no-wait"
                + " says that they are done.");
    }

    /** Workers end when their master shuts them out, so the hosts are booted too. */
    public void undo(HostSet hosts) {
        requireKnown(hosts, "host", grid.hosts());
        writeExcluded(excluded -> excluded.without(hosts), "Take back " + HostRanges.fold(hosts));
        remote.shell().griddir(hosts.where(grid.hosts()::contains), "boot").forEach((host, boot) -> {
            if (boot.succeeded()) {
                results.accept(host + ": back in service");
            } else {
                remote.note(host + " is admitted again, but could not be booted from here. Run griddir boot there."
                        + boot.ending());
            }
        });
    }

    private List<Drain> exclude(HostSet hosts) {
        HadoopVersion version = HadoopVersion.of(grid);
        requireKnown(hosts, "worker", hostsWith(role -> !role.isMaster() && role.existsIn(version)));
        for (Daemon master : Catalog.daemons()) {
            if (master.hostLists().isPresent() && master.role().existsIn(version)) {
                requireListIsRead(master.role(), master.hostLists().get(), hosts);
            }
        }
        List<Drain> drains = new ArrayList<>();
        for (Service service : Catalog.services()) {
            service.operations().drain(hosts, remote).ifPresent(drains::add);
        }
        drains.forEach(Drain::check);
        // Another run may have added to the list since the check.
        UnaryOperator<HostSet> addHosts = excluded -> {
            drains.forEach(drain -> drain.checkRemaining(excluded));
            return excluded.with(hosts);
        };
        publish(editor.startDraining(grid.name(), addHosts, "Decommission " + HostRanges.fold(hosts)));
        return drains;
    }

    private void requireListIsRead(Role master, HostLists lists, HostSet hosts) {
        if (hosts.where(grid.hostsWith(lists.worker())::contains).isEmpty()) {
            return;
        }
        for (String host : grid.hostsWith(master).names()) {
            HostConfig config = remote.configOf(host);
            Optional<String> reason = HostLists.whyUnread(lists.keyOfExclusions(config.configuration()), config);
            if (reason.isPresent()) {
                throw Failure.wrong("the " + master.title() + " on " + host + " would never learn of it: "
                        + reason.get() + " Nothing was written.");
            }
        }
    }

    private void requireKnown(HostSet hosts, String kind, HostSet known) {
        HostSet unknown = hosts.without(known).without(grid.excluded());
        if (!unknown.isEmpty()) {
            throw Failure.wrong("grid " + grid.name() + " has no " + kind + " " + HostRanges.fold(unknown) + "."
                    + Names.didYouMean(unknown.names().get(0), known.names()));
        }
    }

    private void writeExcluded(UnaryOperator<HostSet> change, String message) {
        publish(editor.changeExcluded(grid.name(), change, message));
    }

    private void publish(Optional<Long> revision) {
        if (revision.isPresent()) {
            results.accept("Grid " + grid.name() + " is now at revision " + revision.get() + ".");
        }
        remote.shell()
                .griddir(hostsWith(Role::keepsHostLists), "watch", "--once")
                .forEach((master, refresh) -> {
                    if (!refresh.succeeded()) {
                        remote.note("Could not refresh " + master + " now, so that is left to its griddir watch."
                                + refresh.ending());
                    }
                });
    }

    // An excluded host looks retired to an operator, so a run that fails must not leave its hosts in the list.
    private Failure takeBack(HostSet unfinished, Failure cause) {
        String message = cause.getMessage() + "\nDo not stop or remove " + HostRanges.fold(unfinished) + ".";
        HostSet added = unfinished.without(grid.excluded());
        HostSet stillExcluded = unfinished;
        if (!added.isEmpty()) {
            try {
                writeExcluded(
                        excluded -> excluded.without(added),
                        "Take back " + HostRanges.fold(added) + ": decommission failed");
                message += " Took " + HostRanges.fold(added)
                        + " off the exclude list again; run griddir boot there if a daemon has ended.";
                stillExcluded = unfinished.without(added);
            } catch (Failure notWritten) {
                remote.note(notWritten.getMessage());
            }
        }
        if (!stillExcluded.isEmpty()) {
            message += " To take back what is still excluded: griddir decommission " + grid.name() + " --undo "
                    + ShellWords.quote(HostRanges.fold(stillExcluded));
        }
        return cause.kind() == Failure.Kind.UNREADABLE ? Failure.unreadable(message) : Failure.wrong(message);
    }

    private HostSet hostsWith(Predicate<Role> wanted) {
        return HostSet.union(
                Catalog.roles().stream().filter(wanted).map(grid::hostsWith).toList());
    }
}
