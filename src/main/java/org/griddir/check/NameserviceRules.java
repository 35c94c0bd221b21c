package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;

/** Whether the keys of high availability, federation and viewfs fit together. */
final class NameserviceRules {
    private static final String NAMESERVICES = "dfs.nameservices";
    private static final String IDS = "dfs.ha.namenodes.";
    private static final String RPC = "dfs.namenode.rpc-address.";
    private static final String MOUNTS = "fs.viewfs.mounttable.";

    private NameserviceRules() {}

    static List<String> withStandby(Conf conf) {
        return listed(conf).stream()
                .filter(name -> conf.items(IDS + name).size() > 1)
                .toList();
    }

    private static List<String> listed(Conf conf) {
        return HadoopFeature.HIGH_AVAILABILITY.isIn(conf.version()) ? conf.items(NAMESERVICES) : List.of();
    }

    static void names(Conf conf, Problems problems) {
        for (String name : withStandby(conf)) {
            HostNames.flawOf(name)
                    .ifPresent(flaw -> problems.error(
                            "grid-name",
                            conf.get(IDS + name).orElseThrow().place(),
                            "Hadoop finds no host in hdfs://" + name + ", because the name " + flaw
                                    + ". Give the NameNodes a hadoopNameservice of letters, digits and hyphens."));
        }
    }

    static void nameNodeAddresses(Conf conf, Problems problems) {
        for (String name : listed(conf)) {
            Optional<Value> ids = conf.get(IDS + name);
            // A client can find the NameNodes in DNS or behind one virtual address.
            boolean foundOtherwise = conf.has("dfs.client.failover.resolve-needed." + name)
                    || conf.endsWith("dfs.client.failover.proxy.provider." + name, "IPFailoverProxyProvider");
            List<String> keys = ids.map(value -> value.items().stream()
                            .map(id -> RPC + name + "." + id)
                            .toList())
                    .orElse(List.of(RPC + name));
            boolean plain =
                    ids.isEmpty() && (conf.has(IDS + name) || listed(conf).size() == 1);
            List<String> missing = keys.stream().filter(key -> !conf.has(key)).toList();
            if (!missing.isEmpty() && !plain && !foundOtherwise) {
                problems.error(
                        "nameservice",
                        ids.or(() -> conf.get(NAMESERVICES)).orElseThrow().place(),
                        "nobody can find a NameNode of nameservice " + name + " without " + Phrases.some(missing)
                                + ". Set that, or correct the names listed here.");
            }
        }
    }

    static void proxyProvider(Conf conf, Problems problems) {
        for (String name : withStandby(conf)) {
            String key = "dfs.client.failover.proxy.provider." + name;
            if (!conf.has(key)) {
                problems.warning(
                        "nameservice",
                        conf.get(IDS + name).orElseThrow().place(),
                        "clients take hdfs://" + name + " for an unknown host. Set " + key
                                + "=org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider.");
            }
        }
    }

    static void mountTable(Conf conf, Problems problems) {
        conf.get("fs.defaultFS")
                .filter(value -> value.text().strip().startsWith("viewfs:"))
                .ifPresent(value -> {
                    String table =
                            Address.parse(value.text()).map(Address::host).orElse("default");
                    boolean elsewhere = conf.has(MOUNTS + "path")
                            || (conf.has(MOUNTS + "default.name.key") && table.equals("default"));
                    if (!elsewhere
                            && conf.all().stream()
                                    .noneMatch(property -> property.key().startsWith(MOUNTS + table + ".link"))) {
                        problems.error(
                                "default-fs",
                                value.place(),
                                value + " has an empty mount table, so every command fails. Set " + MOUNTS + table
                                        + ".link./PATH for each mount.");
                    }
                });
    }

    static void foreign(Host host, Problems problems) {
        Conf conf = host.conf();
        HostSet nameNodes = host.masters().hostsWith(HdfsRoles.NAME_NODE);
        List<String> own = listed(conf).stream()
                .filter(name -> isServedBy(nameNodes, name, conf))
                .toList();
        List<String> foreign =
                listed(conf).stream().filter(name -> !own.contains(name)).toList();
        boolean allOwnFound = !own.isEmpty()
                && own.size() >= host.masters().groupsWith(HdfsRoles.NAME_NODE).size();
        if (host.has(HdfsRoles.DATA_NODE)
                && allOwnFound
                && !foreign.isEmpty()
                && !conf.has("dfs.internal.nameservices")) {
            problems.error(
                    "foreign-nameservice",
                    conf.get(NAMESERVICES).orElseThrow().place(),
                    "DataNodes join every nameservice in " + NAMESERVICES + ", and " + Phrases.some(foreign)
                            + " is another grid's. Set dfs.internal.nameservices=" + String.join(",", own) + ".");
        }
    }

    static boolean isServedBy(HostSet nameNodes, String nameservice, Conf conf) {
        return Stream.concat(
                        Stream.of(""), conf.items(IDS + nameservice).stream().map(id -> "." + id))
                .flatMap(id -> conf.get(RPC + nameservice + id).stream())
                .flatMap(value -> Address.parse(value.text()).stream())
                .anyMatch(address -> HostNames.isAmong(address.host(), nameNodes));
    }
}
