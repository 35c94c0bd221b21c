package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.config.Configuration;
import org.griddir.config.KeySuffixes;
import org.griddir.config.Property;
import org.griddir.hadoop.Address;

/** Where the grid's NameNodes and JournalNodes are. */
public record HdfsAddresses(Configuration configuration) {
    private static final String RPC = "dfs.namenode.rpc-address";
    private static final String HTTP = "dfs.namenode.http-address";
    private static final String DEFAULT_FS = "fs.defaultFS";
    private static final int NAME_NODE_PORT = 8020;
    private static final int JOURNAL_NODE_PORT = 8485;

    public List<Address> nameNodes() {
        List<Address> all = new ArrayList<>();
        for (Property property : configuration.family(RPC)) {
            nameNodeAt(property.key()).ifPresent(all::add);
        }
        if (all.isEmpty()) {
            nameNodeAt(DEFAULT_FS).ifPresent(all::add);
        }
        return all;
    }

    /** The other NameNodes of this one's nameservice, by id. */
    public SortedMap<String, Address> partners() {
        SortedMap<String, Address> partners = new TreeMap<>();
        Optional<String> nameservice = KeySuffixes.nameservice(configuration);
        if (nameservice.isPresent()) {
            for (String id : configuration.list("dfs.ha.namenodes." + nameservice.get())) {
                nameNodeAt(RPC + "." + nameservice.get() + "." + id).ifPresent(address -> partners.put(id, address));
            }
            KeySuffixes.nameNodeId(configuration).ifPresent(own -> partners.remove(own));
        }
        return partners;
    }

    /** The NameNodes of the grid's other nameservices, by the suffix of their keys. */
    public SortedMap<String, Address> federated() {
        List<String> internal = configuration.list("dfs.internal.nameservices");
        List<String> others = new ArrayList<>(internal.isEmpty() ? configuration.list("dfs.nameservices") : internal);
        KeySuffixes.nameservice(configuration).ifPresent(own -> others.removeIf(own::equals));
        SortedMap<String, Address> bySuffix = new TreeMap<>();
        for (String nameservice : others) {
            for (Property property : configuration.family(RPC + "." + nameservice)) {
                String suffix = property.key().substring(RPC.length());
                nameNodeAt(property.key()).ifPresent(address -> bySuffix.put(suffix, address));
            }
        }
        return bySuffix;
    }

    public List<Address> journalNodes() {
        String uri = configuration
                .text(configuration.ownKey("dfs.namenode.shared.edits.dir"))
                .orElse("");
        List<Address> nodes = new ArrayList<>();
        if (uri.startsWith("qjournal://")) {
            for (String node : uri.split("/", -1)[2].split(";")) {
                Address.parse(node).ifPresent(address -> nodes.add(address.orPort(JOURNAL_NODE_PORT)));
            }
        }
        return nodes;
    }

    /** This NameNode's own file system, where the grid may have several. */
    public Optional<String> ownFileSystem() {
        if (partners().isEmpty()) {
            return nameNodeAt(configuration.ownKey(RPC)).map(address -> "hdfs://" + address);
        }
        return KeySuffixes.nameservice(configuration).map(name -> "hdfs://" + name);
    }

    /** This very NameNode, whether it is active or not. */
    public Optional<Address> ownNameNode() {
        return nameNodeAt(configuration.ownKey(RPC)).or(() -> nameNodeAt(DEFAULT_FS));
    }

    /** The web address of the NameNode whose keys have the suffix. It may be given for any interface of its host. */
    public Optional<Address> webAddress(String suffix) {
        Optional<Address> web = configuration.address(HTTP + suffix, 0).or(() -> configuration.address(HTTP, 0));
        Optional<Address> rpc = nameNodeAt(RPC + suffix);
        if (web.isEmpty() || rpc.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Address(rpc.get().host(), web.get().port()));
    }

    private Optional<Address> nameNodeAt(String key) {
        return configuration.address(key, NAME_NODE_PORT);
    }
}
