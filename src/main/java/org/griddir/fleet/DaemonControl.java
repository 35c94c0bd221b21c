package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.os.Poll;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.spi.daemon.Daemon;

/**
 * Starts, stops and formats one daemon on many hosts at once. A host's failure is shown as it happens and keeps no other
 * host back; {@link #requireNoFailure} names them all at the end.
 */
final class DaemonControl {
    private static final Duration BETWEEN_NOTES = Duration.ofSeconds(30);

    /** What every host says when all goes well. */
    private static final Pattern ROUTINE = Pattern.compile(
            "\\s*|Wrote /.*|Start it with.*|\\S+: (started|stopped|already running|not running)( \\(pid \\d+\\))?");

    private final RemoteGrid remote;
    private final BiConsumer<Integer, Integer> progress;

    /** The hosts, by what could not be done there. */
    private final Map<String, Set<String>> failures = new LinkedHashMap<>();

    /** @param progress gets the number of hosts that are done, and of all hosts */
    DaemonControl(RemoteGrid remote, BiConsumer<Integer, Integer> progress) {
        this.remote = remote;
        this.progress = progress;
    }

    DaemonControl(RemoteGrid remote) {
        this(remote, (done, all) -> {});
    }

    /** Returns whether it now runs on every host. */
    boolean start(Daemon daemon, HostSet hosts) {
        HostSet started = run("start", daemon, hosts, "boot", daemon.name());
        remote.askStatus(hosts);
        return confirmRunning(daemon, started) && started.equals(hosts);
    }

    /** Goes by the hosts' latest answers. */
    boolean confirmRunning(Daemon daemon, HostSet hosts) {
        HostSet missing = hosts.without(remote.running(daemon, hosts));
        for (String host : missing.names()) {
            String why = remote.answerOf(host)
                    .silence()
                    .orElse("it did not stay up. See: griddir logs "
                            + remote.grid().name() + " " + host + " " + daemon);
            fail("start", daemon, host, " " + why);
        }
        return missing.isEmpty();
    }

    void stop(Daemon daemon, HostSet hosts) {
        HostSet stopped = run("stop", daemon, hosts, "stop", daemon.name());
        remote.askStatus(hosts);
        for (String host : stopped.names()) {
            if (remote.mayRun(host, daemon)) {
                fail("stop", daemon, host, " " + remote.answerOf(host).silence().orElse("it still runs."));
            }
        }
    }

    /** Those of the hosts on which the daemon has never been formatted. A host that cannot tell counts as a failure. */
    HostSet unformatted(Daemon daemon, HostSet hosts) {
        Map<String, ProgramResult> checks = remote.shell().griddir(hosts, "format", "--check", daemon.name());
        List<String> blank = new ArrayList<>();
        checks.forEach((host, check) -> {
            if (check.exitCode() == Daemon.NEEDS_FORMAT) {
                blank.add(host);
            } else if (!check.succeeded()) {
                fail("check", daemon, host, check.ending());
            }
        });
        return HostSet.of(blank);
    }

    /** Returns whether it is now formatted. One that was so before is left as it is. */
    boolean format(Daemon daemon, String host) {
        return !run("format", daemon, HostSet.of(List.of(host)), "format", "--if-needed", daemon.name())
                .isEmpty();
    }

    /** @param details start with a space or a line break */
    synchronized void fail(String verb, Daemon daemon, String host, String details) {
        if (failures.computeIfAbsent(verb + " the " + daemon, first -> new HashSet<>())
                .add(host)) {
            remote.note("Could not " + verb + " the " + daemon + " on " + host + ":" + details);
        }
    }

    /** One sentence for each daemon that failed somewhere. */
    List<String> failures() {
        List<String> sentences = new ArrayList<>();
        failures.forEach((what, hosts) ->
                sentences.add("could not " + what + " on " + HostRanges.fold(HostSet.of(hosts)) + "."));
        return sentences;
    }

    void requireNoFailure() {
        requireNone(failures());
    }

    static void requireNone(List<String> failures) {
        if (!failures.isEmpty()) {
            throw Failure.wrong(String.join("\ngriddir: ", failures));
        }
    }

    /** Returns the hosts on which the command succeeded. */
    private HostSet run(String verb, Daemon daemon, HostSet hosts, String... command) {
        Set<String> pending = ConcurrentHashMap.newKeySet();
        pending.addAll(hosts.names());
        showProgress(pending, hosts);
        CompletableFuture<Map<String, ProgramResult>> work = CompletableFuture.supplyAsync(
                () -> remote.onEach(hosts, host -> {
                    ProgramResult result = remote.shell().griddir(host, List.of(command));
                    if (!result.succeeded()) {
                        fail(verb, daemon, host, result.ending());
                    }
                    pending.remove(host);
                    showProgress(pending, hosts);
                    return result;
                }),
                task -> new Thread(task).start());
        Stopwatch waiting = new Stopwatch();
        while (!Poll.upTo(BETWEEN_NOTES).every(Duration.ofMillis(20)).until(work::isDone)) {
            remote.note("Waiting for " + HostRanges.fold(HostSet.of(List.copyOf(pending))) + " ("
                    + waiting.elapsed().toSeconds() + " s).");
        }
        Map<String, ProgramResult> succeeded = new LinkedHashMap<>(work.join());
        // Each later step would wait for such a host all over again.
        remote.leaveAlone(
                hosts.where(host -> Objects.requireNonNull(succeeded.get(host)).hasTimedOut()),
                "it did not " + verb + " the " + daemon + " in time");
        succeeded.values().removeIf(result -> !result.succeeded());
        relayRemarks(succeeded);
        return HostSet.of(succeeded.keySet());
    }

    private synchronized void showProgress(Set<String> pending, HostSet all) {
        if (all.size() > 1) {
            progress.accept(all.size() - pending.size(), all.size());
        }
    }

    /** A command may succeed and still warn, as of a disk that is not mounted. */
    private void relayRemarks(Map<String, ProgramResult> results) {
        Map<String, List<String>> hostsByRemark = new LinkedHashMap<>();
        results.forEach((host, result) -> {
            for (String line : result.ending().split("\n  \\| ", -1)) {
                if (!ROUTINE.matcher(line).matches()) {
                    hostsByRemark
                            .computeIfAbsent(line.replaceFirst(" \\(pid \\d+\\)", ""), first -> new ArrayList<>())
                            .add(host);
                }
            }
        });
        hostsByRemark.forEach((remark, hosts) -> remote.note(HostRanges.fold(HostSet.of(hosts)) + ": " + remark));
    }
}
