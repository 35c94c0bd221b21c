package org.griddir.testing;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.ldap.server.DirectoryServer;
import org.griddir.ldap.server.ServeOptions;
import org.griddir.settings.Settings;

/** {@code griddir serve --data} inside the test's JVM. Anyone may read it, so {@link #url} alone is enough for a host. */
public final class ServedDirectory implements LdapServer {
    private final Path folder = Scratch.folder("serve");
    private final Account writer = Account.withNewPassword("cn=admin," + SUFFIX, folder.resolve("writer"));
    private final Account reader = Account.withNewPassword("cn=reader," + BASE, folder.resolve("reader"));
    private final DirectoryServer server;

    public ServedDirectory() {
        this(Optional.empty());
    }

    /** With a certificate it offers StartTLS, and LDAPS on a second port. */
    public ServedDirectory(Optional<TlsContexts.Identity> identity) {
        ServeOptions options = new ServeOptions(
                Optional.empty(),
                List.of(),
                Optional.of(folder.resolve("data")),
                "127.0.0.1:0",
                identity.map(any -> "127.0.0.1:0"),
                identity,
                false);
        Settings settings =
                new Settings(Map.of("password-file", writer.passwordFile().toString()), Map.of(), false);
        server = DirectoryServer.start(options, settings, note -> {});
        modify(reader.entry());
    }

    @Override
    public int port() {
        return URI.create(server.urls().get(0)).getPort();
    }

    public int ldapsPort() {
        return URI.create(server.urls().get(1)).getPort();
    }

    @Override
    public Account reader() {
        return reader;
    }

    @Override
    public Account writer() {
        return writer;
    }

    @Override
    public void close() {
        server.close();
        Scratch.delete(folder);
    }
}
