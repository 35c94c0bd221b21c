package org.griddir.daemon;

import java.util.List;
import java.util.function.Supplier;
import org.griddir.daemon.RunState.Chore;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;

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
        if (daemon == Daemon.FAILOVER_CONTROLLER) {
            if (isFirstStart) {
                state.owe(Chore.MAKE_ZNODE);
            }
            makeZnode();
        } else if (daemon == Daemon.RESOURCE_MANAGER
                && isFirstStart
                && Pair.ofResourceManagers(host).filter(Pair::isLedByThisHost).isPresent()) {
            state.owe(Chore.ACTIVATE_RESOURCEMANAGER);
        }
    }

    void after(Daemon daemon, boolean justStarted) {
        if (daemon == Daemon.NAME_NODE && !hasFailoverController()) {
            Pair.ofNameNodes(host).ifPresent(pair -> activateNameNode(pair, justStarted));
        }
        if (daemon == (hasFailoverController() ? Daemon.FAILOVER_CONTROLLER : Daemon.NAME_NODE)
                && !state.owes(Chore.ACTIVATE_NAMENODE)
                && host.daemons().running(Daemon.NAME_NODE).isPresent()) {
            attempt(Chore.MAKE_FOLDERS, "make the folders in HDFS that other users need", new HdfsFolders(host)::make);
        }
        if (daemon == Daemon.RESOURCE_MANAGER) {
            Pair.ofResourceManagers(host).ifPresent(pair -> activateResourceManager(pair, justStarted));
        }
    }

    /** Never forced: a znode that exists is left as it is. */
    void makeZnode() {
        attempt(Chore.MAKE_ZNODE, "prepare ZooKeeper for automatic failover", () -> {
            Outcome outcome = host.scripts(Daemon.FAILOVER_CONTROLLER)
                    .run(Launch.tool(
                            Daemon.Service.HDFS, host.config().version(), "zkfc", "-formatZK", "-nonInteractive"));
            return outcome.exitCode() == ZNODE_EXISTS ? new Outcome(0, "") : outcome;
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
            Outcome outcome = pair.allAnswer() ? pair.activateUnlessOneIs() : new Outcome(1, "");
            if (!outcome.succeeded()) {
                host.progress()
                        .note("Failover is manual, so the resourcemanager is a standby until its partner boots."
                                + " To do without the partner: " + pair.commandToActivate() + outcome.ending());
            }
        }
    }

    private void attempt(Chore chore, String what, Supplier<Outcome> work) {
        if (!state.owes(chore)) {
            return;
        }
        Outcome outcome = work.get();
        if (outcome.succeeded()) {
            state.settle(chore);
        } else {
            host.progress().note("Could not " + what + "; the next boot will try again." + outcome.ending());
        }
    }

    private boolean hasFailoverController() {
        return host.config().daemons().contains(Daemon.FAILOVER_CONTROLLER);
    }
}
