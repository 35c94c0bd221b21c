package org.griddir.daemon;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.griddir.hadoop.StartArguments;
import org.griddir.model.Failure;
import org.griddir.os.Stopwatch;
import org.griddir.os.UnixUser;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.LoadedConfig;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.CapacityQueues;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** The daemons that run from this host's conf dir. Looking at them and stopping them takes neither Hadoop nor a grid. */
public final class Daemons {
    private static final Duration STOP_WAITS_FOR_LOCK = Duration.ofSeconds(30);
    private static final Duration LONGEST_FORMAT = Duration.ofMinutes(5);

    private final Settings settings;
    private final Path confDir;
    private final Accounts accounts;
    private final Processes processes;
    private final RunState state;
    private final LoadedSettings loaded;
    private final Reporter progress;

    public Daemons(Settings settings, Reporter progress) {
        this.settings = settings;
        this.confDir = settings.confDir();
        this.accounts = new Accounts(settings);
        this.processes = new Processes(confDir);
        this.state = new RunState(settings.stateDir());
        this.loaded = new LoadedSettings(confDir, state);
        this.progress = progress;
    }

    /** The named daemons; with no name, those that the configuration assigns and any other that runs. */
    public List<DaemonStatus> status(List<Daemon> named, Optional<HostConfig> rendered) {
        return status(named, rendered, rendered);
    }

    /** The same, measured against a configuration that may be newer than the conf dir's. */
    public List<DaemonStatus> status(List<Daemon> named, Optional<HostConfig> rendered, Optional<HostConfig> wanted) {
        return orAll(named).stream()
                .map(daemon -> status(daemon, rendered, wanted))
                .filter(status ->
                        !named.isEmpty() || status.assigned() || status.pid().isPresent())
                .toList();
    }

    /** For a caller that does not hold the {@link HostLock}. No fault of the state dir or of the lock prevents it. */
    public void stopInTurn(List<Daemon> named) {
        state.refuseAnotherUsers();
        HostLock.holdingIfPossible(settings, STOP_WAITS_FOR_LOCK, progress.notes(), () -> stop(named));
    }

    /**
     * Stops the named daemons, or all, last first. Hadoop's stop scripts would signal whatever process a pid file names,
     * and then again after a fixed sleep, so they are not used.
     */
    public void stop(List<Daemon> named) {
        List<Daemon> daemons = new ArrayList<>(orAll(named));
        Collections.reverse(daemons);
        List<String> survivors = new ArrayList<>();
        boolean foundAny = false;
        for (Daemon daemon : daemons) {
            List<DaemonProcess> found = launched(daemon);
            foundAny |= !found.isEmpty();
            if (found.isEmpty() && !named.isEmpty()) {
                progress.result(daemon, "not running");
            }
            found.stream()
                    .filter(process -> !stop(daemon, process))
                    .forEach(process -> survivors.add(daemon.name() + " (pid " + process.pid() + ")"));
        }
        if (!foundAny && named.isEmpty()) {
            progress.note("No daemon runs from " + confDir + ".");
        }
        if (!survivors.isEmpty()) {
            throw Failure.wrong("even SIGKILL did not end " + String.join(", ", survivors) + ". Look for a hung disk.");
        }
    }

    /**
     * Records the settings of daemons that something else started, so that changes show from now on.
     *
     * @param rendered what the conf dir holds, if that is known
     */
    public void takeOver(Supplier<Optional<HostConfig>> rendered) {
        for (Daemon daemon : Catalog.daemons()) {
            Optional<DaemonProcess> process = running(daemon);
            if (process.isPresent() && loaded.canBeAdopted(daemon, process.get())) {
                rendered.get()
                        .ifPresent(config -> remember(daemon, process.get().owner(), config));
            }
        }
    }

    Optional<DaemonProcess> running(Daemon daemon) {
        return processes.find(daemon, isOwnerOf(daemon)).stream().findFirst();
    }

    List<DaemonProcess> launched(Daemon daemon) {
        return processes.findOnceLaunched(daemon, isOwnerOf(daemon));
    }

    /** Waits until Hadoop has ended the format of a griddir that was killed. */
    void awaitFormatters() {
        Daemon daemon = HdfsDaemons.NAME_NODE;
        if (!processes.isFormatting(daemon, isOwnerOf(daemon))) {
            return;
        }
        progress.note("Waiting for the end of an earlier format.");
        Stopwatch waiting = new Stopwatch();
        while (processes.isFormatting(daemon, isOwnerOf(daemon))) {
            if (waiting.isPast(LONGEST_FORMAT)) {
                throw Failure.wrong("an earlier namenode -format or -bootstrapStandby still runs with " + confDir
                        + ". End that process, and try again.");
            }
            Stopwatch.pause();
        }
    }

    void remember(Daemon daemon, UnixUser owner, HostConfig config) {
        remember(daemon, owner, new DaemonInputs(daemon, config).loaded().digested());
    }

    // A full disk must not keep a host down.
    void remember(Daemon daemon, UnixUser owner, LoadedConfig held) {
        try {
            state.save(daemon, new RunState.Start(owner.uid(), held));
        } catch (IOException e) {
            progress.note(Failure.cannot("record the settings of the " + daemon.name(), e)
                    .getMessage());
        }
    }

    LoadedConfig heldBy(Daemon daemon, DaemonProcess process, HostConfig rendered) {
        return loaded.of(daemon, process, rendered);
    }

    /** The queues that the running ResourceManager has and the configuration has not. */
    SortedSet<String> removedQueues(HostConfig config) {
        Daemon daemon = YarnDaemons.RESOURCE_MANAGER;
        return state.startOf(daemon)
                .map(start -> CapacityQueues.removed(start.held().parts(), config))
                .filter(removed -> !removed.isEmpty()
                        && config.daemons().contains(daemon)
                        && running(daemon).isPresent())
                .orElseGet(TreeSet::new);
    }

    List<String> changesFor(Daemon daemon, DaemonProcess process, HostConfig rendered, HostConfig wanted) {
        List<String> changed = new ArrayList<>();
        if (accounts.find(daemon)
                .filter(user -> user.uid().equals(process.owner().uid()))
                .isEmpty()) {
            changed.add("user");
        }
        StartArguments.firstThatExits(daemon, rendered.version(), process.arguments(daemon))
                .ifPresent(argument -> changed.add("it runs " + argument + " and serves nothing"));
        LoadedConfig held = heldBy(daemon, process, rendered);
        if (LoadedSettings.isUnknown(held)) {
            changed.add(LoadedSettings.UNKNOWN);
            return changed;
        }
        // A queue that is draining is no reason to restart.
        HostConfig forNow = daemon == YarnDaemons.RESOURCE_MANAGER
                ? CapacityQueues.keeping(CapacityQueues.removed(held.parts(), wanted), wanted)
                : wanted;
        changed.addAll(new DaemonInputs(daemon, forNow).changedSince(held));
        return changed;
    }

    private DaemonStatus status(Daemon daemon, Optional<HostConfig> rendered, Optional<HostConfig> wanted) {
        Optional<DaemonProcess> running = running(daemon);
        Optional<HostConfig> assigning =
                wanted.filter(config -> config.daemons().contains(daemon));
        return new DaemonStatus(
                daemon,
                running.flatMap(process -> process.handle().info().user()).orElseGet(() -> accounts.nameFor(daemon)),
                running.map(DaemonProcess::pid),
                running.map(process -> List.copyOf(process.listeningPorts())).orElse(List.of()),
                assigning.isPresent(),
                running.flatMap(process ->
                                assigning.map(config -> changesFor(daemon, process, rendered.orElse(config), config)))
                        .orElse(List.of()));
    }

    private boolean stop(Daemon daemon, DaemonProcess process) {
        if (process.terminate()) {
            progress.result(daemon, "stopped");
        } else if (process.kill()) {
            progress.result(daemon, "killed, as it did not stop when asked");
        }
        return !process.isAlive();
    }

    /** The setting may have changed since the daemon started. */
    private Predicate<String> isOwnerOf(Daemon daemon) {
        return uid ->
                accounts.find(daemon).filter(user -> user.uid().equals(uid)).isPresent()
                        || state.startOf(daemon)
                                .filter(start -> start.uid().equals(uid))
                                .isPresent();
    }

    private static List<Daemon> orAll(List<Daemon> named) {
        return Catalog.daemons().stream()
                .filter(daemon -> named.isEmpty() || named.contains(daemon))
                .toList();
    }
}
