package org.griddir.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.griddir.host.daemon.DaemonStatus;
import org.griddir.host.daemon.Daemons;
import org.griddir.host.daemon.DryRun;
import org.griddir.host.daemon.ForegroundStart;
import org.griddir.host.daemon.ManagedDaemon;
import org.griddir.host.daemon.Refresher;
import org.griddir.host.daemon.Starter;
import org.griddir.host.process.DaemonProcess;
import org.griddir.host.state.HostLock;
import org.griddir.host.storage.StorageGuard;
import org.griddir.host.storage.UsedStorage;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.model.Guard;
import org.griddir.model.Role;
import org.griddir.os.WaitingShell;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.host.GridHistory;
import org.griddir.spi.host.Lifecycle;

/** The commands that bring a host's daemons in line with the directory. Each renders first, and they take turns. */
public final class Boot {
    private final Settings settings;
    private final Supplier<GridSource> sources;
    private final List<Path> ldif;
    private final GridHistory history;
    private final Set<Guard> allowed;
    private final Reporter reporter;
    private final Daemons daemons;

    /**
     * What the user asked for.
     *
     * @param daemons all of the host's, if empty
     * @param arguments for the one daemon that is named
     */
    public record Request(List<Daemon> daemons, List<String> arguments) {
        public Request {
            if (!arguments.isEmpty() && daemons.size() != 1) {
                throw Failure.usage("name the one daemon that the arguments are for, as in: namenode -- -upgrade");
            }
            for (Daemon daemon : daemons) {
                Optional<String> format = daemon.exitArguments().firstThatFormats(arguments);
                if (format.isPresent()) {
                    throw Failure.usage(format.get() + " would format, which only griddir format does");
                }
            }
        }
    }

    /** This host as the directory has it now, beside what its conf dir was last written from and what runs. */
    private record Reading(
            HostFiles files,
            Optional<HostConfig> lastRendered,
            StorageGuard guard,
            Map<Daemon, DaemonProcess> running) {
        HostConfig config() {
            return files.config();
        }
    }

    /** @param ldif the files that the sources read in place of the directory, if any */
    public Boot(
            Settings settings,
            Supplier<GridSource> sources,
            List<Path> ldif,
            GridHistory history,
            Set<Guard> allowed,
            Reporter reporter) {
        this.settings = settings;
        this.sources = sources;
        this.ldif = ldif;
        this.history = history;
        this.allowed = allowed;
        this.reporter = reporter;
        this.daemons = new Daemons(settings, reporter);
    }

    /** With neither a directory nor a saved copy, it keeps trying until the limit. */
    public void boot(Request request, boolean adopt, Duration limit) {
        new Backoff(limit, reporter.notes())
                .retrying(() -> underLock(reading -> {
                    List<Daemon> chosen = startable(request, reading.config());
                    install(reading, adopt);
                    starter(reading).start(chosen, request.arguments());
                }));
    }

    /** Like {@link #boot} for one daemon, which the shell becomes. */
    public void run(Request request, boolean adopt, Duration limit, WaitingShell shell) {
        Daemon daemon = request.daemons().get(0);
        AtomicReference<ForegroundStart> start = new AtomicReference<>();
        try {
            new Backoff(limit, reporter.notes())
                    .retrying(() -> underLock(reading -> {
                        startable(request, reading.config());
                        install(reading, adopt);
                        start.set(new ForegroundStart(daemons, daemon, reading.config(), shell));
                        Objects.requireNonNull(start.get()).prepareAndBecome(request.arguments(), reading.guard());
                    }));
        } catch (Failure failure) {
            if (failure.kind() != Failure.Kind.USAGE) {
                daemons.expect(daemon, true);
            }
            throw failure;
        }
        Objects.requireNonNull(start.get()).finish();
    }

    public void dryRun(Request request) {
        Reading reading = read();
        HostConfig config = reading.config();
        List<Daemon> chosen = chosen(request, config);
        reporter.results()
                .accept("would write " + settings.confDir() + " for " + config.host() + " of grid "
                        + config.grid().name());
        new DryRun(daemons, config, reading.guard()).describe(chosen, request.arguments());
    }

    /** Nothing is stopped until the new configuration is in place. What a refresh can fix does not count as stale. */
    public void restart(Request request, boolean onlyStale) {
        underLock(reading -> {
            HostConfig config = reading.config();
            List<Daemon> due = startable(request, config);
            install(reading, false);
            if (onlyStale) {
                new Refresher(settings, reporter).bringUpTo(config, reading.files()::install);
                due = stale(due, config);
                if (due.isEmpty()) {
                    reporter.note("No daemon is stale.");
                }
            }
            // A daemon that starts anew has nothing to drain.
            if (due.stream().anyMatch(daemon -> daemons.drainOf(daemon, config).isPresent())) {
                reading.files().install();
            }
            starter(reading).restart(due, request.arguments());
        });
    }

    /**
     * Formats the named daemons, or else those of this host that lack a format.
     *
     * @param ifNeeded whether a daemon that is formatted is skipped, and not an error
     */
    public void format(List<Daemon> named, boolean ifNeeded, Optional<String> clusterId, boolean adopt) {
        underLock(reading -> {
            List<ManagedDaemon> candidates = toFormat(named, reading.config());
            if (candidates.stream().anyMatch(local -> local.daemon().usesDatabase())) {
                install(reading, adopt);
            }
            List<ManagedDaemon> due = new ArrayList<>(candidates);
            if (ifNeeded || (named.isEmpty() && candidates.size() > 1)) {
                due.removeIf(local -> !local.lifecycle().lacksFormat(reading.guard()));
            }
            if (due.isEmpty() && ifNeeded) {
                candidates.forEach(local -> reporter.result(local.daemon(), "needs no format"));
                return;
            }
            // With none due, the first one's own checks say why.
            for (ManagedDaemon local : due.isEmpty() ? candidates.subList(0, 1) : due) {
                Lifecycle.Format format = local.lifecycle().planFormat(reading.guard());
                install(reading, adopt);
                local.prepareScripts();
                starter(reading).start(format.prerequisites(), List.of());
                format.run(clusterId);
            }
            reporter.note("Start it with: griddir boot");
        });
    }

    /** Says of each daemon whether it needs a format, and returns whether any does. It changes nothing. */
    public boolean checkFormat(List<Daemon> named) {
        Reading reading = read();
        boolean any = false;
        for (ManagedDaemon local : toFormat(named, reading.config())) {
            // Data that lies elsewhere can be seen only through the conf dir, which a new host does not have yet.
            boolean unknown = local.daemon().usesDatabase() && !local.hasEverStarted();
            boolean lacks = unknown || local.lifecycle().lacksFormat(reading.guard());
            reporter.result(
                    local.daemon(), unknown ? "may need a format" : "needs " + (lacks ? "a" : "no") + " format");
            any |= lacks;
        }
        return any;
    }

    private List<ManagedDaemon> toFormat(List<Daemon> named, HostConfig config) {
        List<Daemon> formattable =
                Catalog.daemons().stream().filter(Daemon::needsFormat).toList();
        if (!formattable.containsAll(named)) {
            throw Failure.usage("only these daemons have a format: "
                    + formattable.stream().map(Daemon::name).collect(joining(", ")));
        }
        List<ManagedDaemon> candidates = new ArrayList<>();
        for (Daemon daemon : chosen(new Request(named, List.of()), config)) {
            if (daemon.needsFormat()) {
                ManagedDaemon local = daemons.manage(daemon, config);
                local.requireInstalled();
                candidates.add(local);
            }
        }
        if (candidates.isEmpty()) {
            Role role = formattable.get(0).role();
            throw Failure.wrong(config.host() + " is not a " + role.title() + " of grid "
                    + config.grid().name() + ". Run format on: " + config.grid().hostsWith(role));
        }
        return candidates;
    }

    private void underLock(Consumer<Reading> work) {
        HostLock.holding(settings, reporter.notes(), () -> work.accept(read()));
    }

    private Reading read() {
        HostFiles files;
        try (GridSource source = sources.get()) {
            files = HostFiles.read(settings, source, reporter.notes());
        }
        Optional<HostConfig> lastRendered = files.previous();
        UsedStorage storage = new UsedStorage(settings, files.config(), lastRendered, reporter);
        storage.checkAllowances(history);
        return new Reading(files, lastRendered, new StorageGuard(storage, history, allowed), daemons.running());
    }

    private Starter starter(Reading reading) {
        return new Starter(daemons, reading.config(), reading.guard(), ldif);
    }

    private void install(Reading reading, boolean adopt) {
        reading.guard().storage().save();
        daemons.takeOver(reading.running(), reading.lastRendered());
        if (adopt ? reading.files().adopt() : reading.files().install()) {
            reporter.note("Wrote " + settings.confDir());
        }
        daemons.takeOver(reading.running(), Optional.of(reading.config()));
        for (Daemon daemon : reading.running().keySet()) {
            if (!reading.config().daemons().contains(daemon)) {
                reporter.note("The " + daemon.name()
                        + " still runs, though this host has lost that role. End it with: griddir stop "
                        + daemon.name());
            }
        }
    }

    private List<Daemon> stale(List<Daemon> chosen, HostConfig config) {
        return daemons.status(chosen, Optional.of(config)).stream()
                .filter(status -> status.assigned() && status.state() == DaemonStatus.State.STALE)
                .map(DaemonStatus::daemon)
                .toList();
    }

    /** Fails, before anything is written, if one of them lacks its install or its user. */
    private List<Daemon> startable(Request request, HostConfig config) {
        List<Daemon> chosen = chosen(request, config);
        if (chosen.isEmpty()) {
            reporter.note(
                    config.host() + " has no role in grid " + config.grid().name() + " that runs a daemon.");
        }
        for (Daemon daemon : chosen) {
            daemons.manage(daemon, config).requireInstalled();
        }
        return chosen;
    }

    private List<Daemon> chosen(Request request, HostConfig config) {
        for (Daemon daemon : request.daemons()) {
            if (!config.daemons().contains(daemon)) {
                String own = config.daemons().stream().map(Daemon::name).collect(joining(", "));
                throw Failure.wrong("grid " + config.grid().name() + " gives " + config.host() + " no " + daemon.name()
                        + ". Its daemons are: " + (own.isEmpty() ? "none" : own));
            }
            daemons.manage(daemon, config).lifecycle().checkArguments(request.arguments());
        }
        return config.daemons().stream()
                .filter(daemon ->
                        request.daemons().isEmpty() || request.daemons().contains(daemon))
                .toList();
    }
}
