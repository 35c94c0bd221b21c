package org.griddir.host.daemon;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.griddir.host.process.DaemonProcess;
import org.griddir.host.process.DaemonUsers;
import org.griddir.host.process.ProcessFinder;
import org.griddir.host.process.SystemdUnits;
import org.griddir.host.state.ExpectedDaemons;
import org.griddir.host.state.HostLock;
import org.griddir.host.state.StartRecords;
import org.griddir.model.Failure;
import org.griddir.os.Poll;
import org.griddir.os.Stopwatch;
import org.griddir.os.UnixUser;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.LoadedConfig;
import org.griddir.service.Catalog;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.InstalledRelease;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.host.Lifecycles;
import org.griddir.spi.host.StateFolder;

/** The daemons that run from this host's conf dir. Inspecting and stopping them takes neither Hadoop nor a grid. */
public final class Daemons {
    private static final Duration STOP_WAITS_FOR_LOCK = Duration.ofSeconds(30);
    private static final Duration LONGEST_LAUNCH = Duration.ofMinutes(5);
    private static final Duration LONGEST_FORMAT = Duration.ofMinutes(5);

    private final Settings settings;
    private final DaemonUsers users;
    private final StartRecords records;
    private final RunningConfigs runningConfigs;
    private final ExpectedDaemons expected;
    private final Reporter reporter;
    private Map<Daemon, DaemonProcess> lastSeen = Map.of();

    public Daemons(Settings settings, Reporter reporter) {
        this.settings = settings;
        this.users = new DaemonUsers(settings);
        this.records = new StartRecords(StateFolder.in(settings.stateDir()));
        this.runningConfigs = new RunningConfigs(settings.confDir(), records);
        this.expected = new ExpectedDaemons(records.state());
        this.reporter = reporter;
    }

    /** One daemon under a given configuration, which is or will be the conf dir's. */
    public ManagedDaemon manage(Daemon daemon, HostConfig config) {
        return new ManagedDaemon(this, daemon, config, () -> users.require(daemon));
    }

    /** The named daemons; with no name, those that the configuration assigns and any other that runs. */
    public List<DaemonStatus> status(List<Daemon> named, Optional<HostConfig> rendered) {
        return status(named, rendered, rendered);
    }

    /** The same, compared with a configuration that may be newer than the conf dir's. */
    public List<DaemonStatus> status(List<Daemon> named, Optional<HostConfig> rendered, Optional<HostConfig> wanted) {
        Map<Daemon, DaemonProcess> running = running();
        List<DaemonStatus> statuses = new ArrayList<>();
        for (Daemon daemon : namedOrAll(named)) {
            boolean assigned = wanted.isPresent() && wanted.get().daemons().contains(daemon);
            DaemonProcess process = running.get(daemon);
            if (process != null) {
                List<String> changed = List.of();
                if (assigned) {
                    changed = changesFor(daemon, process, rendered.orElse(wanted.orElseThrow()), wanted.orElseThrow());
                }
                DaemonStatus.Running details = new DaemonStatus.Running(
                        process.pid(),
                        List.copyOf(process.listeningPorts()),
                        process.uptime(),
                        releaseOf(daemon, process));
                statuses.add(
                        new DaemonStatus(daemon, process.ownerName(), Optional.of(details), assigned, changed, false));
            } else if (assigned || !named.isEmpty()) {
                boolean crashed = expected.isExpected(daemon) && !scan().isLaunching(daemon);
                statuses.add(new DaemonStatus(
                        daemon, users.nameFor(daemon), Optional.empty(), assigned, List.of(), crashed));
            }
        }
        return statuses;
    }

    /** For a caller that does not hold the {@link HostLock}. No fault of the state dir or of the lock prevents it. */
    public void lockAndStop(List<Daemon> named) {
        records.state().refuseAnotherUsers();
        HostLock.holdingIfPossible(
                settings, STOP_WAITS_FOR_LOCK, reporter.notes(), () -> new Stopper(this).stop(named));
    }

    /** Says whether the daemon counts as crashed whenever it does not run. */
    public void expect(Daemon daemon, boolean toRun) {
        expected.set(daemon, toRun, reporter.notes());
    }

    /**
     * Records the settings of daemons that something else started, so that changes show from now on.
     *
     * @param rendered what the conf dir holds, if that is known
     */
    public void takeOver(Map<Daemon, DaemonProcess> running, Optional<HostConfig> rendered) {
        if (rendered.isEmpty()) {
            return;
        }
        running.forEach((daemon, process) -> {
            if (runningConfigs.canBeAdopted(daemon, process)) {
                record(
                        daemon,
                        process.owner(),
                        new DaemonInputs(daemon, rendered.get()).loaded().digested(),
                        Optional.empty());
            }
            if (!expected.knows(daemon)) {
                expect(daemon, true);
            }
        });
    }

    /** In the order in which they start. */
    public Map<Daemon, DaemonProcess> running() {
        ProcessFinder processes = scan();
        Map<Daemon, DaemonProcess> running = new LinkedHashMap<>();
        for (Daemon daemon : Catalog.daemons()) {
            List<DaemonProcess> found = processes.find(daemon);
            if (!found.isEmpty()) {
                running.put(daemon, found.get(0));
            }
        }
        lastSeen = running;
        return running;
    }

    /** What must drain before a running daemon can have the configuration. */
    public Optional<Lifecycles.Drain> drainOf(Daemon daemon, HostConfig wanted) {
        Optional<Lifecycles.Drain> drain =
                records.read(daemon).flatMap(start -> drainOf(daemon, start.loaded(), wanted));
        return drain.isPresent() && running().containsKey(daemon) ? drain : Optional.empty();
    }

    /** By the last call of {@link #running}. */
    boolean wasSeenRunningAs(Daemon daemon, String user) {
        DaemonProcess seen = lastSeen.get(daemon);
        return seen != null && seen.handle().info().user().equals(Optional.of(user));
    }

    /** Saves a scan where the process that {@link #running} found is still there. */
    List<DaemonProcess> lastSeenOrLaunched(Daemon daemon) {
        DaemonProcess seen = lastSeen.get(daemon);
        return seen != null && seen.isAlive() ? List.of(seen) : launched(daemon);
    }

    /** First lets a script that is starting the daemon get as far as its JVM. */
    List<DaemonProcess> launched(Daemon daemon) {
        Stopwatch waiting = new Stopwatch();
        while (true) {
            ProcessFinder processes = scan();
            List<DaemonProcess> found = processes.find(daemon);
            if (!found.isEmpty() || waiting.isPast(LONGEST_LAUNCH)) {
                return found;
            }
            if (!processes.isLaunching(daemon)) {
                // The script may have started the JVM and ended during the scan.
                return scan().find(daemon);
            }
            Poll.pause();
        }
    }

    /** Waits for the JVM of a start that something else carries out, for as long as that goes on. */
    Optional<DaemonProcess> awaitLaunch(Daemon daemon, BooleanSupplier isUnderWay) {
        Poll.upTo(LONGEST_LAUNCH).until(() -> !launched(daemon).isEmpty() || !isUnderWay.getAsBoolean());
        return launched(daemon).stream().findFirst();
    }

    void awaitFormatters(Daemon daemon) {
        if (!scan().isFormatting(daemon)) {
            return;
        }
        reporter.note("Waiting for the end of an earlier format.");
        if (!Poll.upTo(LONGEST_FORMAT).until(() -> !scan().isFormatting(daemon))) {
            throw Failure.wrong("an earlier format of the " + daemon.name() + " still runs with " + settings.confDir()
                    + ". End that process, and try again.");
        }
    }

    // A full disk must not keep a host down.
    void record(Daemon daemon, UnixUser owner, LoadedConfig loaded, Optional<InstalledRelease> release) {
        try {
            records.write(daemon, owner.uid(), loaded, release);
        } catch (IOException e) {
            reporter.note(Failure.cannot("record the settings of the " + daemon.name(), e)
                    .getMessage());
        }
    }

    LoadedConfig loadedBy(Daemon daemon, DaemonProcess process, HostConfig rendered) {
        return runningConfigs.of(daemon, process, records.read(daemon), rendered);
    }

    Optional<InstalledRelease> releaseOf(Daemon daemon, DaemonProcess process) {
        return RunningConfigs.releaseOf(daemon, process, records.read(daemon));
    }

    List<String> changesFor(Daemon daemon, DaemonProcess process, HostConfig rendered, HostConfig wanted) {
        List<String> changed = new ArrayList<>();
        if (!process.ownerName().equals(users.nameFor(daemon))
                && !users.isUserOf(daemon, process.owner().uid())) {
            changed.add("user");
        }
        daemon.exitArguments()
                .firstThatExits(process.arguments(daemon), rendered.version())
                .ifPresent(argument -> changed.add("it runs " + argument + " and serves nothing"));
        Optional<StartRecords.Start> start = records.read(daemon);
        Optional<InstalledRelease> release = RunningConfigs.releaseOf(daemon, process, start);
        if (release.isPresent()) {
            manage(daemon, wanted).changeOfRelease(release.get()).ifPresent(changed::add);
        }
        LoadedConfig loaded = runningConfigs.of(daemon, process, start, rendered);
        if (RunningConfigs.isUnknown(loaded)) {
            changed.add(Daemon.UNKNOWN_SETTINGS);
            return changed;
        }
        // A part that is draining is no reason to restart.
        HostConfig target =
                drainOf(daemon, loaded, wanted).map(Lifecycles.Drain::meanwhile).orElse(wanted);
        changed.addAll(new DaemonInputs(daemon, target).changedSince(loaded));
        return changed;
    }

    /** Present if daemons start and stop through systemd. Finding that out may take a process. */
    Optional<SystemdUnits> units() {
        return SystemdUnits.governing(settings);
    }

    Settings settings() {
        return settings;
    }

    DaemonUsers users() {
        return users;
    }

    StartRecords records() {
        return records;
    }

    Reporter reporter() {
        return reporter;
    }

    private static Optional<Lifecycles.Drain> drainOf(Daemon daemon, LoadedConfig loaded, HostConfig wanted) {
        return Catalog.serviceOf(daemon).lifecycles().drainFor(daemon, loaded.parts(), wanted);
    }

    private ProcessFinder scan() {
        return new ProcessFinder(settings.confDir(), this::isOwner);
    }

    /** The setting may have changed since the daemon started. */
    private boolean isOwner(Daemon daemon, String uid) {
        if (users.isKnown(daemon) && users.isUserOf(daemon, uid)) {
            return true;
        }
        Optional<StartRecords.Start> start = records.read(daemon);
        return (start.isPresent() && start.get().uid().equals(uid)) || users.isUserOf(daemon, uid);
    }

    static List<Daemon> namedOrAll(List<Daemon> named) {
        return Catalog.daemons().stream()
                .filter(daemon -> named.isEmpty() || named.contains(daemon))
                .toList();
    }
}
