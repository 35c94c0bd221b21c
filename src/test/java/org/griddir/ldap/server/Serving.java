package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.settings.Settings;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Scratch;

/** The embedded directory on a free port, with an admin account and the notes that it gave. */
final class Serving implements AutoCloseable {
    static final String BASE = LdapServer.BASE;
    static final String RED = "clusterName=red," + BASE;
    static final Path EXAMPLE = Path.of("ldif-examples/two-jobtrackers.ldif");
    static final String ADMIN = "cn=admin,dc=example,dc=com";

    final List<String> notes = new ArrayList<>();
    private final DirectoryServer server;
    private final List<LDAPConnection> connections = new ArrayList<>();
    private final Optional<Path> data;

    Serving(Optional<String> base, Optional<Path> data, boolean requireBind, Path... files) {
        this(base, data, requireBind, ServeLimits.ofThisProcess(), files);
    }

    Serving(Optional<String> base, Optional<Path> data, boolean requireBind, ServeLimits limits, Path... files) {
        this.data = data;
        this.server = DirectoryServer.start(
                new ServeOptions(base, List.of(files), data, "0", Optional.empty(), Optional.empty(), requireBind),
                new Settings(Map.of(), Map.of(), false),
                notes::add,
                limits);
    }

    static Serving files(Path... files) {
        return new Serving(Optional.empty(), Optional.empty(), false, files);
    }

    static Serving data(Path data, Path... files) {
        return new Serving(Optional.empty(), Optional.of(data), false, files);
    }

    String url() {
        return server.urls().get(0);
    }

    int port() {
        return URI.create(url()).getPort();
    }

    LDAPConnection anonymous() throws LDAPException {
        connections.add(new LDAPConnection("127.0.0.1", port()));
        return connections.get(connections.size() - 1);
    }

    LDAPConnection admin() throws LDAPException {
        LDAPConnection connection = anonymous();
        connection.bind(ADMIN, Scratch.read(data.orElseThrow().resolve("admin.password")));
        return connection;
    }

    @Override
    public void close() {
        connections.forEach(LDAPConnection::close);
        server.close();
    }
}
