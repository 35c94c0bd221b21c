package org.griddir.daemon;

import java.util.List;
import java.util.function.Supplier;
import org.griddir.daemon.RunState.Chore;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.daemon.Daemon;

/** What a new grid needs once, besides its daemons. A chore that fails is reported, and the next boot tries it again. */
final class Chores {
    private static final int ZNODE_EXISTS = 2;

    private final Host host;
    private final RunState state;

    Chores(Host host) {
        this.host = host;
        this.state = host.state();
    }

    /** Those of a NameNode whose file system is new. */
    List<Chore> afterFormat() {
        if (host.peers().partners().isEmpty()) {
            return List.of(Chore.MAKE_FOLDERS);
        }
        return List.of(hasFailoverController() ? Chore.MAKE_ZNODE : Chore.ACTIVATE_NAMENODE, Chore.MAKE_FOLDERS);
    }

    boolean areOwed() {
        return state.owes(Chore.MAKE_FOLDERS);
    }

    void before(Daemon daemon) {
        boolean isFirstStart = state.startOf(daemon).isEmpty();
        if (daemon == HdfsDaemons.FAILOVER_CONTROLLER) {
            if (isFirstStart) {
                state.owe(Chore.MAKE_ZNODE);
            }
            makeZnode();
        } else if (daemon == YarnDaemons.RESOURCE_MANAGER
                && isFirstStart
                && Pair.ofResourceManagers(host).filter(Pair::isLedByThisHost).isPresent()) {
            state.owe(Chore.ACTIVATE_RESOURCEMANAGER);
        }
    }

    void after(Daemon daemon, boolean justStarted) {
        if (daemon == HdfsDaemons.NAME_NODE && !hasFailoverController()) {
            Pair.ofNameNodes(host).ifPresent(pair -> activateNameNode(pair, justStarted));
        }
        if (daemon == (hasFailoverController() ? HdfsDaemons.FAILOVER_CONTROLLER : HdfsDaemons.NAME_NODE)
                && !state.owes(Chore.ACTIVATE_NAMENODE)
                && host.daemons().running(HdfsDaemons.NAME_NODE).isPresent()) {
            attempt(Chore.MAKE_FOLDERS, "make the folders in HDFS that other users need", new HdfsFolders(host)::make);
        }
        if (daemon == YarnDaemons.RESOURCE_MANAGER) {
            Pair.ofResourceManagers(host).ifPresent(pair -> activateResourceManager(pair, justStarted));
        }
    }

    /** Never forced: a znode that exists is left as it is. */
    void makeZnode() {
        attempt(Chore.MAKE_ZNODE, "prepare ZooKeeper for automatic failover", () -> {
            ProgramResult outcome = host.scripts(HdfsDaemons.FAILOVER_CONTROLLER)
                    .run(HadoopLauncher.HDFS.tool(host.config().version(), "zkfc", "-formatZK", "-nonInteractive"));
            return outcome.exitCode() == ZNODE_EXISTS ? new ProgramResult(0, "") : outcome;
        });
    }

    private void activateNameNode(Pair pair, boolean justStarted) {
        if (state.owes(Chore.ACTIVATE_NAMENODE)) {
            attempt(Chore.ACTIVATE_NAMENODE, "make the namenode active", pair::activateUnlessOneIs);
        } else if (justStarted) {
            host.progress()
                    .note("Failover is manual, so the namenode is a standby. If none is active: "
                            + pair.commandToActivate());
        }
    }

    // Both hosts only ever activate the first, so two boots at once cannot make two active.
    private void activateResourceManager(Pair pair, boolean justStarted) {
        if (state.owes(Chore.ACTIVATE_RESOURCEMANAGER)) {
            attempt(Chore.ACTIVATE_RESOURCEMANAGER, "make the resourcemanager active", pair::activateUnlessOneIs);
        } else if (justStarted) {
            ProgramResult outcome = pair.allAnswer() ? pair.activateUnlessOneIs() : new ProgramResult(1, "");
            if (!outcome.succeeded()) {
                host.progress()
                        .note("Failover is manual, so the resourcemanager is a standby until its partner boots."
                                + " To do without the partner: " + pair.commandToActivate() + outcome.ending());
            }
        }
    }

    private void attempt(Chore chore, String what, Supplier<ProgramResult> work) {
        if (!state.owes(chore)) {
            return;
        }
        ProgramResult outcome = work.get();
        if (outcome.succeeded()) {
            state.settle(chore);
        } else {
            host.progress().note("Could not " + what + "; the next boot will try again." + outcome.ending());
        }
    }

    private boolean hasFailoverController() {
        return host.config().daemons().contains(HdfsDaemons.FAILOVER_CONTROLLER);
    }
}
