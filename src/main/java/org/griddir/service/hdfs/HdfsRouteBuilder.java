package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hadoop.DefaultFileSystem;
import org.griddir.service.hadoop.DefaultFileSystem.Root;
import org.griddir.service.hadoop.HaMember;
import org.griddir.service.hadoop.HadoopCommon;
import org.griddir.spi.client.Routes;
import org.griddir.spi.daemon.ClientConfig;
import org.griddir.spi.resolve.MasterAddresses;

/** Works out a URI for each other grid's file system, and the properties that a client needs to use those URIs. */
final class HdfsRouteBuilder {
    private static final String INTERNAL_NAMESERVICES = "dfs.internal.nameservices";
    private static final String NOT_RENEWED = "mapreduce.job.hdfs-servers.token-renewal.exclude";
    private static final String WEBHDFS_ENABLED = "dfs.webhdfs.enabled";

    /** The starts of the keys that go on with a nameservice's name. */
    private static final String PER_NAMESERVICE = "dfs\\.ha\\.namenodes\\.|dfs\\.namenode\\.(?:rpc|https?)-address\\."
            + "|dfs\\.client\\.failover\\.[a-z.-]+?\\.";

    private final Configuration home;
    private final boolean homeUsesKerberos;
    private final Map<String, String> added = new TreeMap<>();
    private final List<String> warnings = new ArrayList<>();
    private boolean usesWebHdfs;

    HdfsRouteBuilder(ClientConfig home) {
        this.home = home.configuration();
        this.homeUsesKerberos = HadoopCommon.usesKerberos(this.home);
    }

    Routes build(List<ClientConfig> others) {
        Map<String, String> uris = new TreeMap<>();
        for (ClientConfig other : others) {
            uris.put(other.grid().name(), routeTo(other).toString());
        }
        return new Routes(uris, added, usesWebHdfs, warnings);
    }

    private Root routeTo(ClientConfig other) {
        if (homeUsesKerberos && !HadoopCommon.usesKerberos(other.configuration())) {
            added.put("ipc.client.fallback-to-simple-auth-allowed", "true");
        }
        Root root = new DefaultFileSystem(other.configuration()).root().orElseThrow();
        boolean sameRpc = (home.version() == HadoopVersion.ONE) == (other.version() == HadoopVersion.ONE);
        if (root.scheme().equals("hdfs") && !sameRpc) {
            return overWebHdfs(other, root);
        }
        Map<String, String> aliases = new TreeMap<>();
        for (String nameservice : other.configuration().list(Nameservice.NAMES)) {
            aliases.put(nameservice, copyNameservice(other, nameservice));
        }
        if (root.scheme().equals(DefaultFileSystem.VIEW_FS)) {
            return copyMountTable(other, aliases);
        }
        return new Root(root.scheme(), aliases.getOrDefault(root.authority(), root.authority()));
    }

    private Root overWebHdfs(ClientConfig other, Root root) {
        String grid = other.grid().name();
        usesWebHdfs = true;
        // Only a warning, because a host's local files may turn it on.
        if (!other.configuration().isTrue(WEBHDFS_ENABLED) && !nameNodeDeclaresWebHdfs(other.grid())) {
            warnings.add("grid " + grid + " is reached over WebHDFS, which it does not turn on. Set " + WEBHDFS_ENABLED
                    + "=true on that grid, and restart its HDFS.");
        }
        Optional<Address> web =
                other.configuration().get("dfs.namenode.http-address").flatMap(Value::address);
        if (web.isEmpty()) {
            throw Failure.wrong("grid " + grid + " has no dfs-http-address of the form host:port.");
        }
        String host = Address.parse(root.authority()).map(Address::host).orElse(root.authority());
        return new Root("webhdfs", MasterAddresses.seenFromOutside(web.get().toString(), host));
    }

    private static boolean nameNodeDeclaresWebHdfs(Grid grid) {
        return grid.groupsWith(HdfsRoles.NAME_NODE).stream()
                .flatMap(group -> group.declarations().properties().stream())
                .anyMatch(setting -> setting.key().equals(WEBHDFS_ENABLED));
    }

    /** Returns the name under which this client knows it, which is its own unless that is taken. */
    private String copyNameservice(ClientConfig other, String nameservice) {
        String alias = nameservice;
        while (isTaken(alias)) {
            alias += "-" + HaMember.idOf(other.grid().name());
        }
        Pattern ownKey = Pattern.compile("(" + PER_NAMESERVICE + ")" + Pattern.quote(nameservice) + "(\\..+|)");
        for (Property property : other.configuration().properties()) {
            Matcher key = ownKey.matcher(property.key());
            if (key.matches()) {
                added.put(
                        key.group(1) + alias + key.group(2),
                        other.configuration().text(property.key()).orElse(""));
            }
        }
        append(Nameservice.NAMES, alias);
        // Otherwise the balancer, and commands like it, would take the other grid for a part of this one.
        List<String> own = home.list(Nameservice.NAMES);
        if (!home.isSet(INTERNAL_NAMESERVICES) && !own.isEmpty()) {
            added.put(INTERNAL_NAMESERVICES, String.join(",", own));
        }
        // The ResourceManager does not know the name, so it could not renew a token for it.
        if (homeUsesKerberos) {
            append(NOT_RENEWED, alias);
        }
        return alias;
    }

    private boolean isTaken(String name) {
        String homeAuthority =
                new DefaultFileSystem(home).root().map(Root::authority).orElse("");
        return listSoFar(Nameservice.NAMES).contains(name)
                || homeAuthority.equals(name)
                || homeAuthority.startsWith(name + ":");
    }

    private Root copyMountTable(ClientConfig other, Map<String, String> aliases) {
        String table = "grid-" + HaMember.idOf(other.grid().name());
        Pattern nameservice = Pattern.compile("(?<=hdfs://)[^/,]+");
        for (Map.Entry<String, String> entry :
                new DefaultFileSystem(other.configuration()).mountTable().entrySet()) {
            String target = nameservice
                    .matcher(entry.getValue())
                    .replaceAll(name -> Matcher.quoteReplacement(aliases.getOrDefault(name.group(), name.group())));
            added.put(DefaultFileSystem.mountTablePrefix(table) + entry.getKey(), target);
        }
        return new Root(DefaultFileSystem.VIEW_FS, table);
    }

    private List<String> listSoFar(String key) {
        String value = added.get(key);
        return value == null ? home.list(key) : List.of(value.split(","));
    }

    private void append(String key, String item) {
        List<String> items = new ArrayList<>(listSoFar(key));
        items.add(item);
        added.put(key, String.join(",", items));
    }
}
