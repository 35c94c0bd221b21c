package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.daemon.DaemonStatus;
import org.griddir.daemon.Outcome;
import org.griddir.daemon.Progress;
import org.griddir.daemon.Stopwatch;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.settings.Settings;

/** Restarts a grid's daemons step by step, each step only when the one before is healthy. */
public final class Roll {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

    private final Grid grid;
    private final RollOrder.Wish wish;
    private final RemoteShell shell;
    private final Masters masters;
    private final Progress progress;
    private final Map<String, Answer> answers;
    private List<NodeReport> latest = List.of();

    /** Asks every host how it stands. */
    public Roll(Grid grid, RollOrder.Wish wish, Settings settings, Duration patience, Progress progress) {
        this.grid = grid;
        this.wish = wish;
        this.shell = new RemoteShell(settings, patience);
        this.masters = new Masters(grid, settings, shell);
        this.progress = progress;
        Duration forAnAnswer = Collections.min(List.of(patience, Duration.ofMinutes(1)));
        this.answers = Answer.from(grid.hostsInService(), grid.name(), new RemoteShell(settings, forAnAnswer));
    }

    public void dryRun() {
        List<RollOrder.Step> steps = steps();
        IntStream.range(0, steps.size()).forEach(index -> announce(steps, index));
        failIfSilent();
    }

    public void run() {
        if (wish.onlyStale()) {
            // What a refresh can mend needs no restart.
            HostSet stale = HostSet.of(answers.keySet())
                    .where(host -> answerOf(host).daemons().containsValue(DaemonStatus.State.STALE));
            RemoteShell.onEach(stale.names(), host -> shell.griddir(host, List.of("watch", "--once")));
            answers.putAll(Answer.from(stale, grid.name(), shell));
        }
        List<RollOrder.Step> steps = steps();
        for (int index = 0; index < steps.size(); index++) {
            announce(steps, index);
            prepare(steps.get(index));
            restart(steps.get(index));
            awaitHealthy(steps.get(index));
        }
        failIfSilent();
    }

    private List<RollOrder.Step> steps() {
        RollOrder order = new RollOrder(grid, wish, answers, progress.notes());
        List<RollOrder.Step> steps = new ArrayList<>(order.masters(masters::isActive));
        boolean canAsk = grid.hostsWith(Role.NAME_NODE).names().stream()
                .anyMatch(host -> answerOf(host).runs(Daemon.NAME_NODE));
        if (canAsk && !dataNodesDown().isEmpty()) {
            latest = masters.reports();
        }
        steps.addAll(order.workers(dataNodesDown()));
        if (steps.isEmpty()) {
            progress.notes().accept("Nothing to restart.");
        }
        return steps;
    }

    private void prepare(RollOrder.Step step) {
        List<String> dataNodes = step.hostsWith(Daemon.DATA_NODE).names();
        if (!dataNodes.isEmpty()) {
            latest = latest.isEmpty() ? masters.reports() : latest;
            Set<String> down = dataNodesDown();
            Set<String> together = new HashSet<>(down);
            if (together.addAll(dataNodes) && !Redundancy.of(grid).allows(together)) {
                throw Redundancy.of(grid).refusal(dataNodes, down);
            }
        } else if (!step.peers().isEmpty()) {
            step.daemons().forEach((host, daemons) -> handOver(host, daemons.get(0), step.peers()));
        }
    }

    private void handOver(String host, Daemon daemon, HostSet peers) {
        Daemon main = daemon == Daemon.FAILOVER_CONTROLLER ? Daemon.NAME_NODE : daemon;
        answers.putAll(Answer.from(peers, grid.name(), shell));
        HostSet up = peers.where(peer -> answerOf(peer).runs(main));
        int needed = main == Daemon.JOURNAL_NODE ? (peers.size() + 1) / 2 + 1 : 1;
        if (answerOf(host).runs(main) && up.size() < needed) {
            throw Failure.wrong("the " + main.label() + " on " + host + " cannot be spared while that on "
                    + HostRanges.fold(peers.without(up)) + " is down or silent.");
        }
        if (main == Daemon.NAME_NODE && !up.isEmpty() && masters.isActive(host, main)) {
            await(
                    "the standby has left safe mode",
                    () -> masters.hasLeftSafeMode(up.names().get(0)));
            masters.failOver(host, up.names().get(0));
            progress.notes().accept("The NameNode on " + up.names().get(0) + " is now active.");
        }
    }

    private void restart(RollOrder.Step step) {
        Map<String, Outcome> outcomes = RemoteShell.onEach(
                step.daemons().keySet(),
                host -> shell.griddir(
                        host,
                        Stream.concat(
                                        Stream.of("restart"),
                                        step.daemons().getOrDefault(host, List.of()).stream()
                                                .map(Daemon::label))
                                .toList()));
        outcomes.forEach((host, outcome) -> {
            if (!outcome.succeeded()) {
                throw stopped("the restart on " + host + " failed." + outcome.ending());
            }
        });
    }

    private void awaitHealthy(RollOrder.Step step) {
        awaitHeartbeats(step.hostsWith(Daemon.DATA_NODE));
        step.hostsWith(Daemon.NAME_NODE)
                .names()
                .forEach(host ->
                        await("the NameNode on " + host + " has left safe mode", () -> masters.hasLeftSafeMode(host)));
        if (!step.hostsWith(Daemon.JOURNAL_NODE).isEmpty() && !step.peers().isEmpty()) {
            await("the NameNode writes to the JournalNode again", masters::rollEdits);
        }
        if (!step.hostsWith(Daemon.RESOURCE_MANAGER).isEmpty() && !step.peers().isEmpty()) {
            List<String> pair =
                    step.peers().with(step.hostsWith(Daemon.RESOURCE_MANAGER)).names();
            await(
                    "a ResourceManager is active",
                    () -> pair.stream().anyMatch(host -> masters.isActive(host, Daemon.RESOURCE_MANAGER)));
        }
        answers.putAll(Answer.from(HostSet.of(step.daemons().keySet()), grid.name(), shell));
        step.daemons()
                .forEach((host, daemons) -> daemons.stream()
                        .filter(daemon -> !answerOf(host).runs(daemon))
                        .forEach(daemon -> {
                            throw stopped("the " + daemon.label() + " on " + host + " did not stay up.");
                        }));
    }

    // A NameNode takes a DataNode for live ten minutes after it has gone, so only a newer contact shows that it is
    // back.
    private void awaitHeartbeats(HostSet hosts) {
        if (hosts.isEmpty()) {
            return;
        }
        List<NodeReport> before = masters.reports();
        await("the NameNode has heard from " + HostRanges.fold(hosts), () -> {
            latest = masters.reports();
            return IntStream.range(0, latest.size())
                    .allMatch(index -> hosts.names().stream()
                            .allMatch(host -> latest.get(index).isLive(host)
                                    && !contactOf(host, latest.get(index)).equals(contactOf(host, before.get(index)))));
        });
    }

    private static Optional<String> contactOf(String host, NodeReport report) {
        return report.find(host).map(NodeReport.Node::lastContact);
    }

    /** Those that do not run, less those whose blocks HDFS has already copied elsewhere. */
    private Set<String> dataNodesDown() {
        boolean copied = !latest.isEmpty() && latest.stream().allMatch(report -> report.underReplicated() == 0);
        return new HashSet<>(grid.hostsWith(Role.DATA_NODE)
                .without(grid.excluded())
                .where(host -> latest.stream().allMatch(report -> report.isLive(host))
                        ? !answerOf(host).runs(Daemon.DATA_NODE)
                        : !copied)
                .names());
    }

    private void await(String what, BooleanSupplier condition) {
        Stopwatch waiting = new Stopwatch();
        while (!condition.getAsBoolean()) {
            if (waiting.isPast(shell.limit())) {
                throw stopped("gave up waiting until " + what + ".");
            }
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
        }
    }

    private void failIfSilent() {
        HostSet silent = HostSet.of(answers.keySet())
                .where(host -> answerOf(host).silence().isPresent()
                        && (wish.roles().isEmpty()
                                || grid.groupsOf(host).stream()
                                        .anyMatch(group -> wish.roles().stream().anyMatch(group::has))));
        if (!silent.isEmpty()) {
            throw Failure.wrong("left out, for want of an answer: " + HostRanges.fold(silent) + ". For "
                    + silent.names().get(0) + ": "
                    + answerOf(silent.names().get(0)).silence().orElseThrow());
        }
    }

    private void announce(List<RollOrder.Step> steps, int index) {
        progress.results().accept((index + 1) + "/" + steps.size() + ": " + steps.get(index));
    }

    private Answer answerOf(String host) {
        return Objects.requireNonNull(answers.get(host));
    }

    private static Failure stopped(String why) {
        return Failure.wrong(why + "\nThe roll has stopped. With --stale, it goes on with what is not yet done.");
    }
}
