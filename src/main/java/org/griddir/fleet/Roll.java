package org.griddir.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.daemon.DaemonStatus;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Reporter;

/** Restarts a grid's daemons step by step, each step only when the one before is healthy. */
public final class Roll {
    private final Grid grid;
    private final RollOrder.Wish wish;
    private final RemoteShell shell;
    private final Masters masters;
    private final Reporter progress;
    private final LiveHosts hosts;
    private final RollWait waiting;
    private final JournalQuorum journals;
    private final Handover handover;
    private final DataNodeGuard dataNodes;

    /** Asks every host how it stands. */
    public Roll(Grid grid, RollOrder.Wish wish, Settings settings, Duration patience, Reporter progress) {
        this.grid = grid;
        this.wish = wish;
        this.shell = new RemoteShell(settings, patience);
        this.masters = new Masters(grid, settings, shell);
        this.progress = progress;
        this.hosts = new LiveHosts(grid, shell);
        this.waiting = new RollWait(patience, progress.notes());
        this.journals = new JournalQuorum(grid, hosts, masters, shell, waiting);
        this.handover = new Handover(hosts, masters, waiting, progress.notes());
        this.dataNodes = new DataNodeGuard(grid, hosts, masters, waiting, progress.notes());
    }

    public void dryRun() {
        List<RollOrder.Step> steps = steps();
        IntStream.range(0, steps.size()).forEach(index -> announce(steps, index));
        failIfSilent();
    }

    public void run() {
        if (wish.onlyStale()) {
            // What a refresh can fix needs no restart.
            HostSet stale = HostSet.of(hosts.answers().keySet())
                    .where(host -> hosts.answerOf(host).daemons().containsValue(DaemonStatus.State.STALE));
            RemoteShell.onEach(stale.names(), host -> shell.griddir(host, List.of("watch", "--once")));
            hosts.askAgain(stale);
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
        RollOrder order = new RollOrder(grid, wish, hosts.answers(), progress.notes());
        List<RollOrder.Step> steps = new ArrayList<>(order.masters(masters::isActive, this::recoversJobs));
        HostSet due = order.dataNodesDue();
        boolean inBatches = wish.batch() > 1 && due.size() > 1;
        Redundancy redundancy = due.isEmpty() ? Redundancy.of(grid, List.of(), List.of()) : dataNodes.survey(inBatches);
        if (inBatches
                && wish.batch() > redundancy.most()
                && redundancy.rackObstacle().isPresent()) {
            progress.notes()
                    .accept("DataNodes go at most " + redundancy.most() + " at a time, with " + redundancy.reason()
                            + ". A whole rack cannot go: "
                            + redundancy.rackObstacle().get() + ".");
        }
        steps.addAll(order.workers(dataNodes.down(), redundancy));
        if (steps.isEmpty()) {
            progress.notes().accept("Nothing to restart.");
        }
        return steps;
    }

    private boolean recoversJobs(String host) {
        return masters.recoversJobs(host, hosts.answerOf(host));
    }

    private void prepare(RollOrder.Step step) {
        dataNodes.requireSpare(step.hostsWith(HdfsDaemons.DATA_NODE));
        step.hostsWith(HdfsDaemons.JOURNAL_NODE).names().forEach(journals::requireSpare);
        if (!step.peers().isEmpty()) {
            HostSet nameNodes =
                    step.hostsWith(HdfsDaemons.NAME_NODE).with(step.hostsWith(HdfsDaemons.FAILOVER_CONTROLLER));
            nameNodes.names().forEach(host -> handover.prepare(host, HdfsDaemons.NAME_NODE, step.peers()));
            step.hostsWith(YarnDaemons.RESOURCE_MANAGER)
                    .names()
                    .forEach(host -> handover.prepare(host, YarnDaemons.RESOURCE_MANAGER, step.peers()));
        }
    }

    private void restart(RollOrder.Step step) {
        Map<String, ProgramResult> outcomes = RemoteShell.onEach(
                step.daemons().keySet(),
                host -> shell.griddir(
                        host,
                        Stream.concat(
                                        Stream.of("restart"),
                                        step.daemons().getOrDefault(host, List.of()).stream()
                                                .map(Daemon::name))
                                .toList()));
        outcomes.forEach((host, outcome) -> {
            if (!outcome.succeeded()) {
                throw RollWait.stopped("the restart on " + host + " failed." + outcome.ending());
            }
        });
    }

    private void awaitHealthy(RollOrder.Step step) {
        if (!step.hostsWith(HdfsDaemons.DATA_NODE).isEmpty()) {
            dataNodes.awaitHeartbeats(step.hostsWith(HdfsDaemons.DATA_NODE));
        }
        for (String host : step.hostsWith(HdfsDaemons.NAME_NODE).names()) {
            waiting.until("the NameNode on " + host + " has left safe mode", () -> masters.hasLeftSafeMode(host));
        }
        step.hostsWith(HdfsDaemons.JOURNAL_NODE).names().forEach(journals::awaitWritten);
        if (!step.hostsWith(YarnDaemons.RESOURCE_MANAGER).isEmpty()
                && !step.peers().isEmpty()) {
            List<String> pair = step.peers()
                    .with(step.hostsWith(YarnDaemons.RESOURCE_MANAGER))
                    .names();
            waiting.until(
                    "a ResourceManager is active",
                    () -> pair.stream().anyMatch(host -> masters.isActive(host, YarnDaemons.RESOURCE_MANAGER)));
        }
        hosts.askAgain(HostSet.of(step.daemons().keySet()));
        step.daemons().forEach((host, daemons) -> {
            for (Daemon daemon : daemons) {
                if (!hosts.answerOf(host).runs(daemon)) {
                    throw RollWait.stopped("the " + daemon.name() + " on " + host + " did not stay up.");
                }
            }
        });
    }

    private void failIfSilent() {
        HostSet silent = HostSet.of(hosts.answers().keySet())
                .where(host -> hosts.answerOf(host).silence().isPresent()
                        && (wish.roles().isEmpty()
                                || grid.groupsOf(host).stream()
                                        .anyMatch(group -> wish.roles().stream().anyMatch(group::has))));
        if (!silent.isEmpty()) {
            throw Failure.wrong("left out, for want of an answer: " + HostRanges.fold(silent) + ". For "
                    + silent.names().get(0) + ": "
                    + hosts.answerOf(silent.names().get(0)).silence().orElseThrow());
        }
    }

    private void announce(List<RollOrder.Step> steps, int index) {
        progress.results().accept((index + 1) + "/" + steps.size() + ": " + steps.get(index));
    }
}
