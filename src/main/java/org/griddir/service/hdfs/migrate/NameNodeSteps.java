package org.griddir.service.hdfs.migrate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.griddir.config.KeySuffixes;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsCommands;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.hdfs.fleet.HdfsHealth;
import org.griddir.service.hdfs.fleet.NameNodeTeam;
import org.griddir.service.hdfs.host.NameNodeTasks;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.fleet.RunningGrid;
import org.griddir.spi.migrate.MigrationRun;

/** What the steps of a migration do to the NameNodes of one nameservice. */
record NameNodeSteps(MigrationRun run, HostSet members) {
    static final List<Daemon> DAEMONS = List.of(HdfsDaemons.NAME_NODE, HdfsDaemons.FAILOVER_CONTROLLER);

    /** Returns the active one's host. */
    String requireActive() {
        Optional<String> active = active();
        if (active.isEmpty()) {
            String host = running().isEmpty()
                    ? members.names().get(0)
                    : running().names().get(0);
            throw Failure.wrong("no NameNode on " + HostRanges.fold(members) + " is active. If failover is manual, run"
                    + " this on " + host + ": griddir admin namenode -- " + String.join(" ", activation(host)));
        }
        return active.get();
    }

    /** On a standby if there is one, because saving takes safe mode. */
    void saveNamespace(HostSet candidates, String id) {
        grid().askStatus(members);
        Optional<String> active = active();
        List<String> hosts =
                new ArrayList<>(running().where(candidates::contains).names());
        hosts.sort(Comparator.comparing(host -> active.equals(Optional.of(host))));
        if (hosts.isEmpty()) {
            throw Failure.wrong("no NameNode runs on " + HostRanges.fold(candidates) + ".");
        }
        save(hosts.get(0), id);
    }

    void saveOnActive(HostSet hosts, String id) {
        moveActiveTo(hosts);
        save(requireActive(), id);
    }

    /** For a lone member, whose settings no longer let it say whether it is active. A standby gives no report. */
    void saveIfServing() {
        String host = members.names().get(0);
        succeeded(
                host,
                "is not active",
                new HdfsCommands(grid().configOf(host)).report().arguments());
        succeeded(host, "did not save its namespace", List.of(NameNodeTasks.SAVE));
    }

    /** Those that do not say that their name dirs are empty. */
    HostSet formatted() {
        Map<String, ProgramResult> checks = run.griddir(members, "format", "--check", HdfsDaemons.NAME_NODE.name());
        return members.where(host -> Objects.requireNonNull(checks.get(host)).exitCode() != Daemon.NEEDS_FORMAT);
    }

    void moveActiveTo(HostSet hosts) {
        grid().askStatus(members);
        String active = requireActive();
        if (!hosts.contains(active)) {
            team().failOver(active, hosts);
        }
    }

    /** The DataNodes go first, so that the NameNodes need not lose them again once they serve. */
    void startAfterStop(HostSet hosts) {
        run.start(List.of(HdfsDaemons.DATA_NODE), grid().grid().hosts());
        run.start(DAEMONS, hosts);
        awaitActive();
        awaitReady(hosts);
    }

    /**
     * Restarts those whose NameNode or failover controller is stale or stopped, and the active one last.
     *
     * @param savesFirst whether each saves its namespace, so that it needs no edits that a new JournalNode lacks
     */
    void restartInTurn(boolean savesFirst) {
        grid().askStatus(members);
        Optional<String> active = active();
        List<String> order = new ArrayList<>(members.names());
        order.sort(Comparator.comparing((String host) -> grid().runs(host, HdfsDaemons.NAME_NODE))
                .thenComparing(host -> active.equals(Optional.of(host))));
        NameNodeTeam team = team();
        for (String host : order) {
            if (run.isCurrent(DAEMONS, host)) {
                continue;
            }
            if (grid().runs(host, HdfsDaemons.NAME_NODE)) {
                team.prepareRestart(host);
                if (savesFirst) {
                    succeeded(host, "did not save its namespace", List.of(NameNodeTasks.SAVE));
                }
            }
            run.start(DAEMONS, HostSet.of(List.of(host)));
            awaitActive();
            team.awaitHealthy(host);
        }
    }

    /** Returns when each of them could serve every file. */
    void awaitReady(HostSet hosts) {
        HostSet dataNodes = grid().grid()
                .hostsWith(HdfsRoles.DATA_NODE)
                .without(grid().grid().excluded());
        grid().askStatus(dataNodes);
        int expected = grid().running(HdfsDaemons.DATA_NODE, dataNodes).size();
        for (String host : hosts.names()) {
            grid().await(
                            "the NameNode on " + host + " has heard from every DataNode",
                            () -> new HdfsHealth(grid()).dataNodesKnownTo(host) >= expected);
            team().awaitHealthy(host);
        }
    }

    private void awaitActive() {
        grid().askStatus(members);
        String host = running().names().get(0);
        HostConfig config = grid().configOf(host);
        if (new HdfsCommands(config).serviceState().isEmpty()) {
            return;
        }
        boolean isManual = !config.daemons().contains(HdfsDaemons.FAILOVER_CONTROLLER);
        grid().await("a NameNode on " + HostRanges.fold(running()) + " is active", () -> {
            // A partner that is silent may be active.
            if (isManual
                    && members.where(grid()::isSilent).isEmpty()
                    && running().names().stream().allMatch(team()::isStandby)) {
                succeeded(host, "could not be made active", activation(host));
            }
            return active().isPresent();
        });
    }

    // Without the flag, Hadoop refuses while a partner is down.
    private List<String> activation(String host) {
        HostConfig config = grid().configOf(host);
        String id = KeySuffixes.nameNodeId(config.configuration()).orElse(host);
        return new HdfsCommands(config)
                .haAdmin()
                .with("-transitionToActive", "--forceactive", id)
                .arguments();
    }

    private void save(String host, String id) {
        ProgramResult saved = succeeded(host, "did not save its namespace", List.of(NameNodeTasks.SAVE, id));
        saved.output()
                .lines()
                .filter(line -> line.startsWith(NameNodeTasks.COPY_IS))
                .forEach(line -> grid().note(host + ": " + line));
    }

    private ProgramResult succeeded(String host, String otherwise, List<String> arguments) {
        ProgramResult result = grid().admin(host, HdfsDaemons.NAME_NODE, arguments);
        if (!result.succeeded()) {
            throw Failure.wrong("the NameNode on " + host + " " + otherwise + "." + result.ending());
        }
        return result;
    }

    private Optional<String> active() {
        return running().names().stream().filter(team()::isLeader).findFirst();
    }

    private HostSet running() {
        return grid().running(HdfsDaemons.NAME_NODE, members);
    }

    private NameNodeTeam team() {
        return new NameNodeTeam(grid(), members);
    }

    private RunningGrid grid() {
        return run.hosts();
    }
}
