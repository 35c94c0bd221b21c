package org.griddir.resolve;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Keys;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/** Derives where a ResourceManager or a pair of them is, and what MapReduce needs to run on it. */
record YarnRules(Subject subject, Draft draft, Problems problems) {
    private static final String PREFIX = "yarn.resourcemanager.";
    private static final String HOSTNAME = PREFIX + "hostname";
    private static final String HA_ENABLED = PREFIX + "ha.enabled";
    private static final String WEB_ADDRESS = PREFIX + "webapp.address";
    private static final String WHITELIST = "yarn.nodemanager.env-whitelist";
    private static final List<String> NEEDED_ADDRESSES =
            List.of(PREFIX + "address", PREFIX + "scheduler.address", PREFIX + "resource-tracker.address");
    private static final List<String> OTHER_ADDRESSES =
            List.of(PREFIX + "admin.address", WEB_ADDRESS, PREFIX + "webapp.https.address");

    void derive(Group master) {
        Origin origin = new Origin.Rule("the ResourceManager of group " + master.name(), master.place());
        if (master.hosts().size() > 1 || draft.isTrue(HA_ENABLED)) {
            derivePair(master, origin);
        } else if (!NEEDED_ADDRESSES.stream().allMatch(draft::has)) {
            JobMasters.deriveAddress(
                    subject,
                    draft,
                    master,
                    Setting.plain(HOSTNAME, master.hosts().names().get(0), origin));
        }
        deriveMapReduce(new Origin.Rule("MapReduce runs on YARN", master.place()));
    }

    void deriveHistory(Group server) {
        String host = subject.host()
                .filter(server.hosts()::contains)
                .orElse(server.hosts().names().get(0));
        Origin origin = new Origin.Rule("the HistoryServer of group " + server.name(), server.place());
        for (String key : List.of("mapreduce.jobhistory.address", "mapreduce.jobhistory.webapp.address")) {
            draft.derive(
                    key, Address.of(host, subject.masters().port(server, key)).toString(), origin);
        }
    }

    private void derivePair(Group master, Origin origin) {
        Function<String, Optional<String>> addressOf =
                id -> draft.value(HOSTNAME + "." + id).or(() -> draft.value(PREFIX + "address." + id));
        List<Member> members = Member.of(master, master.hosts(), PREFIX + "ha.rm-ids", draft, addressOf, problems);
        boolean byHand = draft.has(HA_ENABLED);
        draft.derive(HA_ENABLED, "true", origin);
        draft.derive(PREFIX + "ha.rm-ids", members.stream().map(Member::id).collect(joining(",")), origin);
        boolean several = subject.masters().with(Role.RESOURCE_MANAGER).size() > 1;
        String cluster = Member.idOf(subject.grid().name() + (several ? "-" + master.name() : ""));
        draft.derive(PREFIX + "cluster-id", cluster, origin);
        members.forEach(member -> deriveMember(master, member, byHand, origin));
        if (!byHand) {
            deriveFailover(master, cluster, origin);
        }
    }

    private void deriveMember(Group master, Member member, boolean byHand, Origin origin) {
        String suffix = "." + member.id();
        if (!NEEDED_ADDRESSES.stream().allMatch(key -> draft.has(key + suffix))) {
            draft.derive(HOSTNAME + suffix, member.host(), origin);
        }
        Masters masters = subject.masters();
        if (!byHand) {
            for (String key : Stream.concat(NEEDED_ADDRESSES.stream(), OTHER_ADDRESSES.stream())
                    .toList()) {
                masters.declaredPort(master, key + suffix)
                        .or(() -> masters.declaredPort(master, key))
                        .ifPresent(port -> draft.derive(
                                key + suffix, Address.of(member.host(), port).toString(), origin));
            }
            // An application master's web filter does not make this one from the host name.
            draft.derive(
                    WEB_ADDRESS + suffix,
                    Address.of(member.host(), masters.port(master, WEB_ADDRESS)).toString(),
                    origin);
        }
        if (subject.is(member.host())) {
            draft.derive(PREFIX + "ha.id", member.id(), origin);
        }
    }

    private void deriveFailover(Group master, String cluster, Origin origin) {
        Optional<String> zooKeeper = Stream.of(PREFIX + "zk-address", "hadoop.zk.address", NameserviceRules.ZOOKEEPER)
                .flatMap(key -> subject.masters().declared(master, key).or(() -> draft.value(key)).stream())
                .findFirst();
        if (zooKeeper.isEmpty()) {
            draft.derive(
                    PREFIX + "ha.automatic-failover.enabled",
                    "false",
                    new Origin.Rule("the grid names no ZooKeeper", master.place()));
        } else if (subject.has(Role.RESOURCE_MANAGER)) {
            // The one name that every release reads: 3.5 ignores hadoop.zk.address here.
            draft.derive(PREFIX + "zk-address", zooKeeper.get(), origin);
            draft.derive(PREFIX + "recovery.enabled", "true", origin);
            draft.derive(
                    PREFIX + "store.class",
                    "org.apache.hadoop.yarn.server.resourcemanager.recovery.ZKRMStateStore",
                    origin);
            draft.derive(PREFIX + "zk-state-store.parent-path", "/rmstore-" + cluster, origin);
        }
    }

    private void deriveMapReduce(Origin origin) {
        draft.derive("mapreduce.framework.name", "yarn", origin);
        if (!subject.has(Role.NODE_MANAGER)) {
            return;
        }
        draft.derive("yarn.nodemanager.aux-services", "mapreduce_shuffle", origin);
        // Tasks find MapReduce's jars by this variable. Passed on by each NodeManager, it fits that host's install.
        if (!draft.has("yarn.app.mapreduce.am.env") && !draft.has("mapreduce.application.framework.path")) {
            Keys.defaultOf(WHITELIST, subject.version())
                    .ifPresent(usual -> draft.derive(WHITELIST, usual + ",HADOOP_MAPRED_HOME", origin));
        }
    }
}
