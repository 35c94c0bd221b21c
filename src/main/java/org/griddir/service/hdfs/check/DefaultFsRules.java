package org.griddir.service.hdfs.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.HostSet;
import org.griddir.model.NetworkNames;
import org.griddir.model.Problems;
import org.griddir.service.hadoop.check.MasterKeys;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Wording;

/** Whether the default file system leads to this grid's NameNodes. */
final class DefaultFsRules {
    private static final String MOUNTS = "fs.viewfs.mounttable.";
    private static final int DEFAULT_PORT = 8020;

    private DefaultFsRules() {}

    static void check(CheckedHost host, Problems problems) {
        Optional<Value> value = host.configuration().getIfKnown(MasterKeys.DEFAULT_FS);
        HostSet nameNodes = host.masters().hostsWith(HdfsRoles.NAME_NODE);
        if (value.isPresent() && value.get().isWritten() && !nameNodes.isEmpty()) {
            check(value.get(), nameNodes, host.configuration(), problems);
        }
    }

    private static void check(Value value, HostSet nameNodes, Configuration configuration, Problems problems) {
        if (value.trimmed().startsWith("file:")) {
            problems.warning(
                    "default-fs",
                    value.place(),
                    value + " is each host's own disk, not this grid's HDFS. Leave it out, and it is derived.");
        }
        Optional<Address> address = MasterKeys.addressIn(value);
        List<String> nameservices = configuration.list(NameserviceKeys.NAMES);
        if (address.isEmpty() || nameservices.contains(address.get().host())) {
            return;
        }
        String name = address.get().host();
        List<String> pairs = new NameserviceKeys(configuration).withStandby();
        if (!NetworkNames.isAmong(name, nameNodes) && !NetworkNames.isWildcard(name)) {
            problems.warning(
                    "default-fs",
                    value.place(),
                    value + " names " + name + ", which is neither a nameservice nor a NameNode of this grid ("
                            + Wording.some(nameNodes.names())
                            + "). Unless it is an alias in DNS, correct it or leave it out.");
        } else if (!pairs.isEmpty() && nameservices.size() == 1) {
            problems.warning(
                    "default-fs",
                    value.place(),
                    value + " names one NameNode, so nothing works while that one is standby. Write hdfs://"
                            + pairs.get(0) + ".");
        } else if (nameservices.isEmpty()) {
            checkPort(value, address.get().port().orElse(DEFAULT_PORT), configuration, problems);
        }
    }

    private static void checkPort(Value fileSystem, int port, Configuration configuration, Problems problems) {
        if (configuration.isSet("dfs.namenode.rpc-address.auxiliary-ports")
                || configuration.isSet("dfs.namenode.servicerpc-address")) {
            return;
        }
        Optional<Value> rpc = configuration.getIfKnown(NameserviceKeys.RPC_ADDRESS);
        Optional<Address> listening = rpc.flatMap(Value::address);
        if (listening.isPresent() && listening.get().port().orElse(DEFAULT_PORT) != port) {
            problems.error(
                    "default-fs",
                    fileSystem.place(),
                    fileSystem + " has another port than " + rpc.get()
                            + ", on which the NameNode listens, so no client gets through. Give both the same port.");
        }
    }

    static void checkMountTable(Configuration configuration, Problems problems) {
        Optional<Value> value = configuration.getIfKnown(MasterKeys.DEFAULT_FS);
        if (value.isEmpty() || !value.get().trimmed().startsWith("viewfs:")) {
            return;
        }
        String table = value.get().address().map(Address::host).orElse("default");
        boolean isElsewhere = configuration.text(MOUNTS + "path").isPresent()
                || (table.equals("default")
                        && configuration.text(MOUNTS + "default.name.key").isPresent());
        boolean hasLinks = configuration.properties().stream()
                .anyMatch(property -> property.key().startsWith(MOUNTS + table + ".link"));
        if (!isElsewhere && !hasLinks) {
            problems.error(
                    "default-fs",
                    value.get().place(),
                    value.get() + " has an empty mount table, so every command fails. Set " + MOUNTS + table
                            + ".link./PATH for each mount.");
        }
    }
}
