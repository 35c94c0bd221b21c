package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.Keys;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.service.yarn.YarnRoles;

/** What a pair of masters needs to take over from each other. */
final class FailoverRules {
    private static final String RM = "yarn.resourcemanager.";
    private static final List<String> RM_QUORUMS = List.of("hadoop.zk.address", RM + "zk-address");

    private FailoverRules() {}

    static void automaticFailover(Host host, Problems problems) {
        Conf conf = host.conf();
        for (String nameservice : ownPairs(host)) {
            narrowest(conf, "dfs.ha.automatic-failover.enabled", nameservice)
                    .filter(value -> value.text().strip().equalsIgnoreCase("true"))
                    .ifPresent(enabled -> {
                        if (lacks(conf, "ha.zookeeper.quorum", nameservice)) {
                            problems.error(
                                    "failover",
                                    enabled.place(),
                                    enabled
                                            + " needs ZooKeeper, or both NameNodes stay standby. Set ha.zookeeper.quorum.");
                        }
                        if (lacks(conf, "dfs.ha.fencing.methods", nameservice)) {
                            problems.error(
                                    "failover",
                                    enabled.place(),
                                    "the failover controller does not start without dfs.ha.fencing.methods. With JournalNodes, shell(/bin/true) is enough.");
                        }
                    });
        }
    }

    static void sharedEdits(Host host, Problems problems) {
        for (String nameservice : ownPairs(host)) {
            Optional<Value> edits = narrowest(host.conf(), "dfs.namenode.shared.edits.dir", nameservice)
                    .filter(value -> value.text().strip().startsWith("qjournal:"));
            edits.filter(value -> !value.text().strip().matches("qjournal://[^/,\\s]+/[^/,\\s]+"))
                    .ifPresent(value -> problems.error(
                            "failover",
                            value.place(),
                            "the NameNode cannot read " + value + ". Write qjournal://host1:8485;host2:8485;host3:8485/"
                                    + nameservice + ", with semicolons."));
        }
    }

    private static List<String> ownPairs(Host host) {
        return NameserviceRules.withStandby(host.conf()).stream()
                .filter(name -> host.has(HdfsRoles.NAME_NODE)
                        && NameserviceRules.isServedBy(
                                HostSet.of(List.of(host.config().host())), name, host.conf()))
                .toList();
    }

    private static Optional<Value> narrowest(Conf conf, String key, String nameservice) {
        return conf.get(key + "." + nameservice).or(() -> conf.get(key));
    }

    private static boolean lacks(Conf conf, String key, String nameservice) {
        return !conf.has(key)
                && conf.all().stream().noneMatch(property -> property.key().startsWith(key + "." + nameservice));
    }

    static void resourceManagerIds(Conf conf, Problems problems) {
        conf.where(RM + "ha.enabled", "true")
                .filter(enabled -> HadoopFeature.HIGH_AVAILABILITY.isIn(conf.version()))
                .ifPresent(enabled -> {
                    Optional<Value> ids = conf.get(RM + "ha.rm-ids");
                    if (!conf.has(RM + "ha.rm-ids")
                            || ids.filter(value -> value.items().size() < 2).isPresent()) {
                        problems.error(
                                "failover",
                                enabled.place(),
                                enabled + " needs two ResourceManagers in " + RM
                                        + "ha.rm-ids. List two hosts in the group and leave both keys out.");
                    }
                    ids.ifPresent(value -> value.items().stream()
                            .filter(id -> !conf.has(RM + "hostname." + id) && !conf.has(RM + "address." + id))
                            .forEach(id -> problems.error(
                                    "failover",
                                    value.place(),
                                    "ResourceManager " + id + " has no address. Set " + RM + "hostname." + id + ".")));
                });
    }

    static void resourceManagerStore(Host host, Problems problems) {
        Conf conf = host.conf();
        if (host.has(YarnRoles.RESOURCE_MANAGER)
                && RM_QUORUMS.stream().noneMatch(conf::has)
                && !conf.has(RM + "zk-state-store.address")) {
            conf.where(RM + "ha.enabled", "true")
                    .filter(enabled -> !conf.is(RM + "ha.automatic-failover.enabled", "false"))
                    .or(() -> conf.get(RM + "store.class")
                            .filter(store -> store.text().contains("ZKRMStateStore")
                                    && conf.is(RM + "recovery.enabled", "true")))
                    .ifPresent(value -> problems.error(
                            "failover",
                            value.place(),
                            "with " + value + " the ResourceManager does not start without ZooKeeper. Set "
                                    + Keys.spell(RM_QUORUMS.get(0), conf.version()) + "."));
        }
    }

    static void zooKeeperQuorums(Conf conf, Problems problems) {
        Stream.concat(Stream.of("ha.zookeeper.quorum"), RM_QUORUMS.stream())
                .flatMap(key -> conf.get(key).stream())
                .filter(quorum -> quorum.isWritten()
                        && !quorum.items().isEmpty()
                        && quorum.items().size() % 2 == 0)
                .forEach(quorum -> problems.warning(
                        "quorum",
                        quorum.place(),
                        quorum.key() + " lists " + quorum.items().size()
                                + " servers, which survive no more failures than "
                                + (quorum.items().size() - 1) + " do. Use 3 or 5."));
    }
}
