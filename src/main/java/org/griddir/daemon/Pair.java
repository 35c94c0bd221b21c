package org.griddir.daemon;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.Address;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;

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
                                HdfsDaemons.NAME_NODE,
                                HadoopLauncher.HDFS.tool(host.config().version(), "haadmin", "-ns", nameservice),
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
        Launch admin = HadoopLauncher.YARN.tool(host.config().version(), "rmadmin");
        return Optional.of(new Pair(host, YarnDaemons.RESOURCE_MANAGER, admin, ids.get(0), members));
    }

    boolean isLedByThisHost() {
        return host.keys().get(RESOURCE_MANAGER + "ha.id").equals(Optional.of(leader));
    }

    boolean allAnswer() {
        return members.values().stream().allMatch(HdfsAddresses::answers);
    }

    /** A member that takes no connection is taken to be down; one that does must say that it is not active. */
    ProgramResult activateUnlessOneIs() {
        for (Map.Entry<String, Address> member : members.entrySet()) {
            if (HdfsAddresses.answers(member.getValue())) {
                ProgramResult asked = run(admin.with("-getServiceState", member.getKey()));
                if (!asked.succeeded() || asked.output().lines().anyMatch("active"::equals)) {
                    return asked;
                }
            }
        }
        ProgramResult outcome = run(activation());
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

    private ProgramResult run(Launch launch) {
        return new AdminTools(host, daemon).run(launch);
    }
}
