package org.griddir.service.hdfs;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.config.Configuration;
import org.griddir.config.KeySuffixes;
import org.griddir.config.Property;
import org.griddir.hadoop.Address;

/** Where the grid's NameNodes and JournalNodes are, and whether they take connections. */
public record HdfsAddresses(Configuration keys) {
    private static final String RPC = "dfs.namenode.rpc-address";
    private static final String HTTP = "dfs.namenode.http-address";
    private static final int NAME_NODE_PORT = 8020;
    private static final int JOURNAL_NODE_PORT = 8485;
    private static final int CONNECT_MILLIS = 3000;

    public static boolean answers(Address address) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(address.host(), address.port().orElseThrow()), CONNECT_MILLIS);
            return true;
        } catch (IOException | IllegalArgumentException silent) {
            return false;
        }
    }

    public List<Address> nameNodes() {
        List<Address> named =
                formsOf(RPC).stream().flatMap(key -> nameNodeAt(key).stream()).toList();
        return named.isEmpty() ? nameNodeAt("fs.defaultFS").stream().toList() : named;
    }

    /** The other NameNodes of this one's nameservice, by id. */
    public SortedMap<String, Address> partners() {
        SortedMap<String, Address> partners = new TreeMap<>();
        KeySuffixes.nameservice(keys)
                .ifPresent(nameservice -> keys.list("dfs.ha.namenodes." + nameservice).stream()
                        .filter(id -> !KeySuffixes.nameNodeId(keys).equals(Optional.of(id)))
                        .forEach(id -> nameNodeAt(RPC + "." + nameservice + "." + id)
                                .ifPresent(address -> partners.put(id, address))));
        return partners;
    }

    /** The NameNodes of the grid's other nameservices, by the suffix of their keys. */
    public SortedMap<String, Address> federated() {
        SortedMap<String, Address> others = new TreeMap<>();
        List<String> internal = keys.list("dfs.internal.nameservices");
        for (String nameservice : internal.isEmpty() ? keys.list("dfs.nameservices") : internal) {
            if (!KeySuffixes.nameservice(keys).equals(Optional.of(nameservice))) {
                formsOf(RPC + "." + nameservice)
                        .forEach(key ->
                                nameNodeAt(key).ifPresent(address -> others.put(key.substring(RPC.length()), address)));
            }
        }
        return others;
    }

    public List<Address> journalNodes() {
        return keys.text(keys.ownKey("dfs.namenode.shared.edits.dir")).stream()
                .filter(uri -> uri.startsWith("qjournal://"))
                .flatMap(uri -> Stream.of(uri.split("/", -1)[2].split(";")))
                .flatMap(node -> withPort(node, JOURNAL_NODE_PORT).stream())
                .toList();
    }

    /** This NameNode's own file system, where the grid may have several. */
    public Optional<String> ownFileSystem() {
        return (partners().isEmpty()
                        ? nameNodeAt(keys.ownKey(RPC)).map(Address::toString)
                        : KeySuffixes.nameservice(keys))
                .map(authority -> "hdfs://" + authority);
    }

    /** This very NameNode, whether it is active or not. */
    public Optional<Address> ownNameNode() {
        return nameNodeAt(keys.ownKey(RPC)).or(() -> nameNodeAt("fs.defaultFS"));
    }

    /** The web address of the NameNode whose keys have the suffix. It may be given for any interface of its host. */
    public Optional<Address> webAddress(String suffix) {
        return at(HTTP + suffix, 0)
                .or(() -> at(HTTP, 0))
                .flatMap(web -> nameNodeAt(RPC + suffix).map(rpc -> new Address(rpc.host(), web.port())));
    }

    public Optional<Address> at(String key, int usualPort) {
        return keys.text(key).flatMap(value -> withPort(value, usualPort));
    }

    private List<String> formsOf(String key) {
        return keys.family(key).stream().map(Property::key).toList();
    }

    private Optional<Address> nameNodeAt(String key) {
        return at(key, NAME_NODE_PORT);
    }

    private static Optional<Address> withPort(String value, int usualPort) {
        return Address.parse(value)
                .map(address -> new Address(
                        address.host(), OptionalInt.of(address.port().orElse(usualPort))));
    }
}
