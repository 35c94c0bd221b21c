package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.service.hadoop.Topology;
import org.griddir.spi.resolve.MasterAddresses;
import org.griddir.spi.resolve.Resolution;

/** Derives where HDFS is from the NameNode groups: one NameNode, an HA nameservice, or a federation. */
record HdfsDerivation(Resolution resolution) {
    static final String DEFAULT_FS = "fs.defaultFS";
    static final int RPC_PORT = 8020;

    private static final String HTTP_ADDRESS = "dfs.namenode.http-address";
    private static final String SECONDARY_ADDRESS = "dfs.namenode.secondary.http-address";
    private static final KeyPattern ADDRESS_OF_ONE_NAME_NODE = KeyPattern.of("dfs\\.namenode\\.[a-z.]+-address");

    void publish() {
        List<Group> nameNodes = resolution.masters().with(HdfsRoles.NAME_NODE);
        // Backwards, so that where the groups of a federation each name a default file system, the first one's counts.
        for (int index = nameNodes.size() - 1; index >= 0; index--) {
            Group group = nameNodes.get(index);
            boolean oneOfSeveral = nameNodes.size() > 1 || group.hosts().size() > 1;
            resolution.publish(
                    group, HdfsDaemons.NAME_NODE, key -> oneOfSeveral && ADDRESS_OF_ONE_NAME_NODE.matches(key));
        }
        List<Group> secondaries = resolution.masters().with(HdfsRoles.SECONDARY_NAME_NODE);
        if (secondaries.size() == 1) {
            resolution.publish(secondaries.get(0), HdfsDaemons.SECONDARY_NAME_NODE);
        }
    }

    void derive() {
        List<Group> nameNodes = new ArrayList<>();
        int hosts = 0;
        for (Group group : resolution.masters().with(HdfsRoles.NAME_NODE)) {
            if (MasterAddresses.requireHost(group, HdfsRoles.NAME_NODE, resolution.problems())) {
                nameNodes.add(group);
                hosts += group.hosts().size();
            }
        }
        if (hosts == 1) {
            deriveSingle(nameNodes.get(0));
        } else if (hosts > 1 && HadoopFeature.HIGH_AVAILABILITY.isIn(resolution.version())) {
            new NameserviceDerivation(resolution).derive(Nameservice.all(nameNodes, resolution));
        } else if (hosts > 1) {
            resolution
                    .problems()
                    .error(
                            "too-many-masters",
                            nameNodes.get(nameNodes.size() - 1).place(),
                            "grid " + resolution.grid().name() + " has " + hosts + " NameNodes, but Hadoop "
                                    + resolution.version()
                                    + " has neither HA nor federation. Keep one, or set hadoopVersion to 3.");
        }
        deriveSecondary();
        deriveWaitForRack();
    }

    private void deriveSingle(Group nameNode) {
        String host = nameNode.hosts().names().get(0);
        Origin origin = new Origin.Rule("the NameNode of group " + nameNode.name(), nameNode.place());
        String address = resolution
                .configuration()
                .getIfSet(Nameservice.RPC_ADDRESS)
                .map(declared -> MasterAddresses.seenFromOutside(declared.trimmed(), host))
                .orElse(Address.of(host, RPC_PORT).toString());
        resolution.derive(DEFAULT_FS, "hdfs://" + address, origin);
        if (!findsWebAddresses() && !resolution.isHost(host)) {
            resolution.derive(HTTP_ADDRESS, resolution.masters().address(nameNode, host, HTTP_ADDRESS), origin);
        }
    }

    // Kerberos makes the SecondaryNameNode's principal from this address, and the NameNode checks it.
    private void deriveSecondary() {
        for (Group group : resolution.masters().with(HdfsRoles.SECONDARY_NAME_NODE)) {
            Origin origin = new Origin.Rule("the SecondaryNameNode of group " + group.name(), group.place());
            for (String host : group.hosts().names()) {
                boolean concerned = resolution.has(HdfsRoles.SECONDARY_NAME_NODE)
                        ? resolution.isHost(host)
                        : resolution.has(HdfsRoles.NAME_NODE);
                if (concerned && (!findsWebAddresses() || HadoopCommon.usesKerberos(resolution.configuration()))) {
                    resolution.derive(
                            SECONDARY_ADDRESS, resolution.masters().address(group, host, SECONDARY_ADDRESS), origin);
                }
            }
        }
    }

    // The NameNode caches a rack until it restarts, so griddir's script gives no answer for a host that it does not
    // know yet.
    private void deriveWaitForRack() {
        Optional<Property> script = resolution.configuration().property(Topology.SCRIPT_KEY);
        if (script.isPresent()
                && script.get().layer() == Layer.DERIVED
                && resolution.has(HdfsRoles.NAME_NODE)
                && HadoopFeature.RACK_RETRIES.isIn(resolution.version())) {
            resolution.derive(
                    "dfs.namenode.reject-unresolved-dn-topology-mapping",
                    "true",
                    script.get().origin());
        }
    }

    private boolean findsWebAddresses() {
        return HadoopFeature.FINDS_WEB_ADDRESSES.isIn(resolution.version());
    }
}
