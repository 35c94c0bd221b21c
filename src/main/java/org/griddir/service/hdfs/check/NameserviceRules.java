package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.HostSet;
import org.griddir.model.NetworkNames;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Wording;

/** Whether the keys of high availability and federation fit together. */
final class NameserviceRules {
    private static final String PROXY_PROVIDER = "dfs.client.failover.proxy.provider.";

    private NameserviceRules() {}

    static void check(Configuration configuration, Problems problems) {
        NameserviceKeys nameservices = new NameserviceKeys(configuration);
        for (String name : nameservices.names()) {
            checkAddresses(name, nameservices, problems);
        }
        for (String name : nameservices.withStandby()) {
            Place place =
                    configuration.get(NameserviceKeys.IDS + name).orElseThrow().place();
            Optional<String> invalid = NetworkNames.whyInvalid(name);
            if (invalid.isPresent()) {
                problems.error(
                        "grid-name",
                        place,
                        "Hadoop finds no host in hdfs://" + name + ", because the name " + invalid.get()
                                + ". Give the NameNodes a hadoopNameservice of letters, digits and hyphens.");
            }
            if (!configuration.isSet(PROXY_PROVIDER + name)) {
                problems.warning(
                        "nameservice",
                        place,
                        "clients take hdfs://" + name + " for an unknown host. Set " + PROXY_PROVIDER + name
                                + "=org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider.");
            }
        }
    }

    private static void checkAddresses(String name, NameserviceKeys nameservices, Problems problems) {
        Configuration configuration = nameservices.configuration();
        // A client can find the NameNodes in DNS or behind one virtual address.
        if (configuration.isSet("dfs.client.failover.resolve-needed." + name)
                || configuration.text(PROXY_PROVIDER + name).orElse("").endsWith("IPFailoverProxyProvider")) {
            return;
        }
        List<String> missing = new ArrayList<>();
        String listingKey = NameserviceKeys.IDS + name;
        if (configuration.isSet(listingKey)) {
            for (String id : nameservices.idsOf(name)) {
                missing.add(NameserviceKeys.RPC_ADDRESS + "." + name + "." + id);
            }
        } else if (nameservices.names().size() > 1) {
            listingKey = NameserviceKeys.NAMES;
            missing.add(NameserviceKeys.RPC_ADDRESS + "." + name);
        }
        missing.removeIf(configuration::isSet);
        if (!missing.isEmpty()) {
            problems.error(
                    "nameservice",
                    configuration.get(listingKey).orElseThrow().place(),
                    "nobody can find a NameNode of nameservice " + name + " without " + Wording.some(missing)
                            + ". Set that, or correct the names listed here.");
        }
    }

    static void checkForeign(CheckedHost host, Problems problems) {
        Configuration configuration = host.configuration();
        if (!host.has(HdfsRoles.DATA_NODE) || configuration.isSet("dfs.internal.nameservices")) {
            return;
        }
        NameserviceKeys nameservices = new NameserviceKeys(configuration);
        HostSet nameNodes = host.masters().hostsWith(HdfsRoles.NAME_NODE);
        List<String> own = new ArrayList<>();
        List<String> foreign = new ArrayList<>();
        for (String name : nameservices.names()) {
            if (nameservices.isServedBy(nameNodes, name)) {
                own.add(name);
            } else {
                foreign.add(name);
            }
        }
        boolean allOwnFound = !own.isEmpty()
                && own.size() >= host.masters().groupsWith(HdfsRoles.NAME_NODE).size();
        if (allOwnFound && !foreign.isEmpty()) {
            problems.error(
                    "foreign-nameservice",
                    configuration.get(NameserviceKeys.NAMES).orElseThrow().place(),
                    "DataNodes join every nameservice in " + NameserviceKeys.NAMES + ", and " + Wording.some(foreign)
                            + " is another grid's. Set dfs.internal.nameservices=" + String.join(",", own) + ".");
        }
    }
}
