package org.griddir.client;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.client.DefaultFileSystem.Root;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.ClientScripts;
import org.griddir.model.Failure;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.daemon.ClientConfig;

/** A grid's default file system, as its clients see it. */
record GridFileSystem(ClientConfig config) {
    private static final String WEBHDFS_SWITCH = "dfs.webhdfs.enabled";

    String grid() {
        return config.grid().name();
    }

    boolean hasRoot() {
        return new DefaultFileSystem(config.configuration()).root().isPresent();
    }

    void requireRoot() {
        if (!hasRoot()) {
            throw Failure.wrong("grid " + grid() + " has no file system. Give it a NameNode, or set fs-default-name."
                    + " A path elsewhere can be written as GRID:/path, or as a URI such as file:/path.");
        }
    }

    Root root() {
        requireRoot();
        return new DefaultFileSystem(config.configuration()).root().orElseThrow();
    }

    /** The way in for a client that does not speak the grid's RPC. */
    Root webRoot() {
        String host = Address.parse(root().authority()).map(Address::host).orElse(root().authority());
        Address web = config.configuration()
                .readBy("")
                .get("dfs.namenode.http-address")
                .map(Value::text)
                .flatMap(Address::parse)
                .orElseThrow(() -> Failure.wrong("grid " + grid() + " has no dfs-http-address of the form host:port."));
        return new Root(
                "webhdfs", new Address(web.host().equals("0.0.0.0") ? host : web.host(), web.port()).toString());
    }

    /** A sentence for a grid that seems not to serve {@link #webRoot}. A host's local files may yet turn it on. */
    Optional<String> doubtAboutWeb() {
        boolean onNameNode = config.grid().groupsWith(HdfsRoles.NAME_NODE).stream()
                .flatMap(group -> group.declarations().properties().stream())
                .anyMatch(setting -> setting.key().equals(WEBHDFS_SWITCH));
        return onNameNode || value(WEBHDFS_SWITCH).equals(Optional.of("true"))
                ? Optional.empty()
                : Optional.of("warning: grid " + grid() + " is reached over WebHDFS, which it does not turn on. Set "
                        + WEBHDFS_SWITCH + "=true on that grid, and restart its HDFS.");
    }

    List<String> nameservices() {
        return list("dfs.nameservices");
    }

    List<String> list(String key) {
        return value(key).stream()
                .flatMap(text -> Stream.of(text.split(",")))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    boolean isSecure() {
        return value("hadoop.security.authentication")
                .filter("kerberos"::equalsIgnoreCase)
                .isPresent();
    }

    /** Why a call that runs on this grid cannot use the other's files, if it cannot. */
    Optional<String> obstacleTo(GridFileSystem other) {
        if (!ClientScripts.reaches(config.version(), other.config.version())) {
            return Optional.of(grid() + " runs Hadoop " + config.version() + ", which cannot reach the Hadoop "
                    + other.config.version() + " of " + other.grid());
        }
        return other.isSecure() && !isSecure()
                ? Optional.of(grid() + " has no Kerberos, which " + other.grid() + " demands")
                : Optional.empty();
    }

    private Optional<String> value(String key) {
        return config.configuration().property(key).map(Property::value).isPresent()
                ? config.configuration()
                        .readBy("${user.name}")
                        .get(key)
                        .map(Value::text)
                        .map(String::strip)
                : Optional.empty();
    }
}
