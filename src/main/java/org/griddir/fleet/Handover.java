package org.griddir.fleet;

import java.util.List;
import java.util.function.Consumer;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;

/** Sees to it that a master of an HA pair restarts only when a partner is active, or ready to be. */
record Handover(LiveHosts hosts, Masters masters, RollWait waiting, Consumer<String> notes) {
    void prepare(String host, Daemon daemon, HostSet peers) {
        hosts.askAgain(peers.with(HostSet.of(List.of(host))));
        if (!hosts.answerOf(host).runs(daemon) && hosts.answerOf(host).silence().isEmpty()) {
            return;
        }
        HostSet running = hosts.running(daemon, peers);
        if (running.isEmpty()) {
            throw RollWait.stopped("the " + daemon.name() + " on " + host + " cannot be spared while that on "
                    + HostRanges.fold(peers) + " is down or silent.");
        }
        ServiceState state = masters.stateOf(host, daemon);
        if (state == ServiceState.ACTIVE) {
            handOver(host, daemon, running);
        } else if (state == ServiceState.UNKNOWN
                && running.names().stream().noneMatch(peer -> masters.isActive(peer, daemon))) {
            throw RollWait.stopped("the " + daemon.name() + " on " + host + " does not say whether it is active, and"
                    + " no partner says that it is.");
        }
    }

    private void handOver(String host, Daemon daemon, HostSet running) {
        String successor = running.names().stream()
                .filter(peer -> masters.stateOf(peer, daemon) == ServiceState.STANDBY)
                .findFirst()
                .orElseThrow(() ->
                        RollWait.stopped("the active " + daemon.name() + " on " + host + " cannot be spared: that on "
                                + HostRanges.fold(running) + " does not say that it is a standby."));
        // ResourceManagers have no failover command: one takes over as the other restarts.
        if (daemon == HdfsDaemons.NAME_NODE) {
            waiting.until("the standby has left safe mode", () -> masters.hasLeftSafeMode(successor));
            masters.failOver(host, successor);
            waiting.until("the NameNode on " + successor + " is active", () -> masters.isActive(successor, daemon));
            notes.accept("The NameNode on " + successor + " is now active.");
        }
    }
}
