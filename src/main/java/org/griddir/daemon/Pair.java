package org.griddir.daemon;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;

/**
 * Masters that stand in for each other without ZooKeeper, and so all start as standbys.
 *
 * @param admin the command that asks for and changes their states
 * @param leader the id of the one to make active
 * @param members where each takes such commands, by id
 */
record Pair(Host host, Daemon daemon, Launch admin, String leader, SortedMap<String, Address> members) {
    private static final String RESOURCE_MANAGER = "yarn.resourcemanager.";
    private static final int ADMIN_PORT = 8033;

    /** Led by this host's NameNode. */
    static Optional<Pair> ofNameNodes(Host host) {
        SortedMap<String, Address> partners = host.peers().partners();
        return host.keys()
                .nameNodeId()
                .filter(id -> !partners.isEmpty())
                .flatMap(id -> host.keys()
                        .nameservice()
                        .map(nameservice -> new Pair(
                                host,
                                Daemon.NAME_NODE,
                                Launch.tool(
                                        Daemon.Service.HDFS, host.config().version(), "haadmin", "-ns", nameservice),
                                id,
                                partners)));
    }

    /** Led by the first id. */
    static Optional<Pair> ofResourceManagers(Host host) {
        LocalKeys keys = host.keys();
        List<String> ids = keys.list(RESOURCE_MANAGER + "ha.rm-ids");
        if (!keys.isOn(RESOURCE_MANAGER + "ha.enabled")
                || keys.get(RESOURCE_MANAGER + "ha.automatic-failover.enabled")
                        .filter("false"::equalsIgnoreCase)
                        .isEmpty()
                || ids.isEmpty()) {
            return Optional.empty();
        }
        SortedMap<String, Address> members = new TreeMap<>();
        ids.forEach(id -> host.peers()
                .at(RESOURCE_MANAGER + "admin.address." + id, ADMIN_PORT)
                .or(() -> host.peers().at(RESOURCE_MANAGER + "hostname." + id, ADMIN_PORT))
                .ifPresent(address -> members.put(id, address)));
        Launch admin = Launch.tool(Daemon.Service.YARN, host.config().version(), "rmadmin");
        return Optional.of(new Pair(host, Daemon.RESOURCE_MANAGER, admin, ids.get(0), members));
    }

    boolean isLedByThisHost() {
        return host.keys().get(RESOURCE_MANAGER + "ha.id").equals(Optional.of(leader));
    }

    boolean allAnswer() {
        return members.values().stream().allMatch(Peers::answers);
    }

    /** A member that takes no connection is taken to be down; one that does must say that it is not active. */
    Outcome activateUnlessOneIs() {
        for (Map.Entry<String, Address> member : members.entrySet()) {
            if (Peers.answers(member.getValue())) {
                Outcome asked = run(admin.with("-getServiceState", member.getKey()));
                if (!asked.succeeded() || asked.output().lines().anyMatch("active"::equals)) {
                    return asked;
                }
            }
        }
        Outcome outcome = run(activation());
        if (outcome.succeeded()) {
            host.progress().result(daemon, leader + " is now active");
        }
        return outcome;
    }

    String commandToActivate() {
        return admin.script() + " " + String.join(" ", activation().arguments());
    }

    // Without the flag, Hadoop refuses while a partner is down.
    private Launch activation() {
        return admin.with("-transitionToActive", "--forceactive", leader);
    }

    private Outcome run(Launch launch) {
        return new AdminTools(host, daemon).run(launch);
    }
}
