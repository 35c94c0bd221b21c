package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.griddir.hadoop.Signs;
import org.griddir.hadoop.StartArguments;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.os.UnixUser;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Launch;
import org.griddir.spi.daemon.Reporter;

/** Starts those of a host's daemons that are not running, in order, and waits for each to listen. */
public final class Starter {
    private static final Duration SETTLED = Duration.ofSeconds(1);
    private static final Duration LONGEST_SETTLING = Duration.ofSeconds(5);
    private static final int LOOKS_FOR_A_NEW_PROCESS = 5;
    private static final Duration BETWEEN_KNOCKS = Duration.ofSeconds(5);

    /** How long a master may take to hear of a new host: three of its watch's usual intervals. */
    private static final Duration MASTERS_LAG = Duration.ofMinutes(3);

    private record Started(DaemonProcess process, Logs logs) {}

    private final Host host;
    private final Safeguards safeguards;
    private final Chores chores;
    private final Map<Daemon, Started> started = new TreeMap<>(Catalog.startOrder());
    private final Map<Daemon, String> turnedAway = new TreeMap<>(Catalog.startOrder());
    private final Set<Daemon> failed = new TreeSet<>(Catalog.startOrder());
    private boolean lacksFirstFormat;

    /** Refuses at once if the right Hadoop, or the user of one of the daemons, is missing. */
    public Starter(
            Settings settings, HostConfig config, List<Daemon> daemons, Safeguards safeguards, Reporter progress) {
        this(Host.of(settings, config, progress), safeguards);
        daemons.forEach(host.accounts()::of);
    }

    Starter(Host host, Safeguards safeguards) {
        this.host = host;
        this.safeguards = safeguards;
        this.chores = new Chores(host);
    }

    /** A daemon that is known not to start again is left running, and counts as a failure. */
    public void restart(List<Daemon> daemons, List<String> arguments) {
        List<Daemon> due = new ArrayList<>();
        for (Daemon daemon : daemons) {
            Optional<StartChecks.Obstacle> obstacle = obstacleTo(daemon, arguments);
            if (obstacle.isPresent() && host.daemons().running(daemon).isPresent()) {
                giveUp(daemon, "left running, because " + obstacle.get().refusal());
            } else {
                due.add(daemon);
            }
        }
        if (!due.isEmpty()) {
            host.daemons().stop(due);
        }
        start(due, arguments);
    }

    /** One daemon's failure does not keep the next from starting. */
    public void start(List<Daemon> daemons, List<String> arguments) {
        Stopwatch trying = new Stopwatch();
        startEach(daemons, arguments);
        while (!turnedAway.isEmpty() && !trying.isPast(MASTERS_LAG)) {
            List<Daemon> again = List.copyOf(turnedAway.keySet());
            again.forEach(daemon ->
                    host.progress().note(daemon.name() + ": its master does not admit this host yet; trying again."));
            turnedAway.clear();
            LockSupport.parkNanos(BETWEEN_KNOCKS.toNanos());
            startEach(again, arguments);
        }
        turnedAway.forEach(
                (daemon, why) -> giveUp(
                        daemon,
                        why
                                + "\nIts master does not admit this host. Either the host is decommissioned, or griddir watch does not run on the master."));
        if (!failed.isEmpty()) {
            throw Failure.wrong(
                    "could not start: " + failed.stream().map(Daemon::name).collect(joining(", ")));
        }
    }

    private void startEach(List<Daemon> daemons, List<String> arguments) {
        started.clear();
        for (Daemon daemon : daemons) {
            try {
                ensureRunning(daemon, arguments);
                chores.after(daemon, started.containsKey(daemon));
            } catch (Failure failure) {
                fail(daemon, failure.getMessage());
                // The others would wait for HDFS, and then die for want of their folders in it.
                if (daemon == HdfsDaemons.NAME_NODE && (chores.areOwed() || lacksFirstFormat)) {
                    break;
                }
            }
        }
        confirmStarted();
    }

    private void ensureRunning(Daemon daemon, List<String> arguments) {
        Optional<DaemonProcess> running = host.daemons().launched(daemon).stream()
                .findFirst()
                .filter(process -> !endIfTurnedAway(daemon, process));
        if (running.isEmpty()) {
            Started fresh = launch(daemon, arguments);
            awaitListening(daemon, fresh, "started");
            started.put(daemon, fresh);
        } else if (!arguments.isEmpty()) {
            throw Failure.wrong(
                    "it is running, so the arguments would have no effect. First: griddir stop " + daemon.name());
        } else if (host.daemons()
                .changesFor(daemon, running.get(), host.config(), host.config())
                .isEmpty()) {
            awaitListening(daemon, new Started(running.get(), logsOf(daemon)), "already running");
        } else {
            host.progress()
                    .result(
                            daemon,
                            "already running (pid " + running.get().pid()
                                    + "), but on older settings; renew it with: griddir restart --stale");
        }
    }

    private Started launch(Daemon daemon, List<String> arguments) {
        Scripts scripts = host.scripts(daemon);
        refuseAnotherUsersDaemon(daemon, scripts.user());
        Optional<StartChecks.Obstacle> obstacle = obstacleTo(daemon, arguments);
        if (obstacle.isPresent()) {
            lacksFirstFormat = obstacle.get().isNewNameNode();
            throw Failure.wrong(obstacle.get().refusal());
        }
        List<String> avoiding = host.storage().prepare(daemon, scripts.user());
        Logs logs = host.prepareScripts(daemon);
        chores.before(daemon);
        // Before the start, so that the records are there however soon griddir is killed.
        if (daemon == HdfsDaemons.NAME_NODE) {
            new FormatIntent(host).forget();
        }
        safeguards.storage().recordStart(daemon);
        host.daemons().remember(daemon, scripts.user(), host.config());
        Launch start = daemon.launcher().start(daemon, host.config().version()).with(avoiding);
        if (rollsBack(daemon, arguments)) {
            new UpgradeRollback(host).run();
        } else {
            start = start.with(arguments);
        }
        ProgramResult script = scripts.program(start, Map.of(LoadedSettings.STARTED_BY_GRIDDIR, "true"))
                .run();
        // A process shows no command line in the moment in which it changes its program.
        for (int look = 0; look < LOOKS_FOR_A_NEW_PROCESS; look++) {
            List<DaemonProcess> found = host.daemons().launched(daemon);
            if (!found.isEmpty()) {
                return new Started(found.get(0), logs);
            }
            Stopwatch.pause();
        }
        String ending = logs.ending();
        throw Failure.wrong(
                "it ended at once." + (script.succeeded() && !ending.isEmpty() ? "" : script.ending()) + ending);
    }

    private void awaitListening(Daemon daemon, Started watched, String how) {
        DaemonProcess process = watched.process();
        String result = how + " (pid " + process.pid() + ")";
        switch (new Readiness(daemon, process, host.keys()).await(() -> endIfTurnedAway(daemon, process))) {
            case LISTENING -> host.progress().result(daemon, result);
            case WAITING_FOR_HDFS -> host.progress().result(daemon, result + ", waiting for HDFS");
            case WAITING_FOR_JOB_TRACKER -> host.progress().result(daemon, result + ", waiting for its JobTracker");
            case DEAD ->
                throw Failure.wrong(
                        "it ended before it listened." + watched.logs().ending());
            case DEAF ->
                throw Failure.wrong("it runs (pid " + process.pid()
                        + ") but has not opened all of its ports; it listens on " + process.listeningPorts() + "."
                        + watched.logs().ending());
        }
    }

    /** A daemon that its master turns away, or whose storage is another grid's, dies just after it begins to listen. */
    private void confirmStarted() {
        List<Activity> busy = started.values().stream()
                .map(fresh -> new Activity(fresh.process()))
                .collect(Collectors.toCollection(ArrayList::new));
        Stopwatch settling = new Stopwatch();
        while (!busy.isEmpty() && !settling.isPast(LONGEST_SETTLING)) {
            Stopwatch.pause();
            busy.removeIf(activity -> activity.hasIdledFor(SETTLED));
        }
        started.forEach((daemon, fresh) -> {
            if (!fresh.process().isAlive() || endIfTurnedAway(daemon, fresh.process())) {
                fail(daemon, "it ended just after it started." + fresh.logs().ending());
            }
        });
    }

    /** A TaskTracker that is turned away closes its ports, and its JVM then stays for good. */
    private boolean endIfTurnedAway(Daemon daemon, DaemonProcess process) {
        return process.listeningPorts().isEmpty()
                && logsOf(daemon).showRefusal()
                && (process.terminate() || process.kill());
    }

    private Logs logsOf(Daemon daemon) {
        Scripts scripts = host.scripts(daemon);
        return new Logs(daemon, scripts.user(), scripts.logDir(), Instant.EPOCH);
    }

    private Optional<StartChecks.Obstacle> obstacleTo(Daemon daemon, List<String> arguments) {
        if (daemon == HdfsDaemons.NAME_NODE
                && new FormatIntent(host).awaitInterrupted() == FormatIntent.Stage.PARTIAL) {
            return Optional.of(
                    new StartChecks.Obstacle("its format was interrupted. Run it again: griddir format", true));
        }
        if (rollsBack(daemon, arguments)) {
            new UpgradeRollback(host).refuseRunningPartners();
        }
        return new StartChecks(host.settings(), host.config(), host.storage(), safeguards)
                .obstacleTo(daemon, host.accounts().of(daemon), arguments);
    }

    private boolean rollsBack(Daemon daemon, List<String> arguments) {
        return StartArguments.runRollbackTool(daemon, host.config().version(), arguments);
    }

    // Anyone can run a look-alike, so it counts only if it holds a port that the real one needs.
    private void refuseAnotherUsersDaemon(Daemon daemon, UnixUser user) {
        Set<Integer> needed = Readiness.portsFor(
                Signs.sockets(daemon).stream().flatMap(List::stream).toList(), host.keys());
        for (DaemonProcess other : new Processes(host.settings().confDir())
                .find(daemon, uid -> host.settings().isRoot())) {
            if (!Collections.disjoint(other.listeningPorts(), needed)) {
                String owner = other.handle().info().user().orElse(other.owner().uid());
                throw Failure.wrong("it already runs (pid " + other.pid() + ") as " + owner + ", not as " + user.name()
                        + ". If that is right, say so in the settings: user." + daemon.name() + " = " + owner);
            }
        }
    }

    private void fail(Daemon daemon, String why) {
        if (host.config().grid().admitListedOnly() && logsOf(daemon).showRefusal()) {
            turnedAway.put(daemon, why);
        } else {
            giveUp(daemon, why);
        }
    }

    private void giveUp(Daemon daemon, String why) {
        failed.add(daemon);
        host.progress().note(daemon.name() + ": " + why);
    }
}
