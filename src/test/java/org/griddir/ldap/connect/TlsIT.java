package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.LdapServer.BASE;

import com.unboundid.ldap.sdk.LDAPConnection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import org.griddir.testing.Authority;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServedDirectory;
import org.griddir.testing.ServerProcess;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TlsIT {
    private static final Path GRID = Path.of("ldif-examples/simple.ldif");

    private Path folder;
    private Authority site;
    private Authority stranger;
    private TlsContexts.Identity identity;
    private TlsContexts.Identity expired;
    private OpenLdap slapd;
    private ServedDirectory serve;

    /** A way to reach a server over TLS. Its certificate names 127.0.0.1, and not localhost. */
    record Way(LdapServer server, String scheme, int port) {
        Run list(String host, Object... flags) {
            Stream<Object> start =
                    Stream.of("listgrids", "--starttls", "--url", scheme + "://" + host + ":" + port + "/" + BASE);
            return Uncached.griddir(
                    server.asReader(), Stream.concat(start, Stream.of(flags)).toArray());
        }
    }

    @BeforeAll
    void start(@TempDir Path shared) {
        folder = shared;
        site = new Authority(folder, "site");
        stranger = new Authority(folder, "stranger");
        expired = site.issue("expired", "IP:127.0.0.1", 0);
        identity = site.issue("server", "IP:127.0.0.1", 1);
        slapd = OpenLdap.provider(Map.of(), tlsOptions());
        slapd.manage(Scratch.read(GRID));
        serve = new ServedDirectory(Optional.of(identity));
        serve.load(GRID);
    }

    private Object[] tlsOptions() {
        return new Object[] {"--cert", identity.certificate(), "--key", identity.key(), "--ca", site.certificate()};
    }

    @AfterAll
    void stop() {
        Stream.of(slapd, serve).filter(Objects::nonNull).forEach(LdapServer::close);
    }

    Stream<Way> ways() {
        return Stream.of(
                new Way(slapd, "ldap", slapd.port()),
                new Way(slapd, "ldaps", slapd.ldapsPort()),
                new Way(serve, "ldap", serve.port()),
                new Way(serve, "ldaps", serve.ldapsPort()));
    }

    @ParameterizedTest
    @MethodSource("ways")
    void aTrustedServerIsRead(Way way) {
        Path bundle = Scratch.write(
                folder.resolve("bundle.pem"),
                "# Ours\r\n" + Scratch.read(stranger.certificate())
                        + Scratch.read(site.certificate()).replace("\n", "\r\n"));
        assertThat(way.list("127.0.0.1", "--ca-file", bundle).succeeded().out()).isEqualTo("red\n");
    }

    @ParameterizedTest
    @MethodSource("ways")
    void aHandshakeThatIsCutIsRetried(Way way) throws IOException {
        try (BrokenServer once = BrokenServer.cuttingFirst(1, 200, way.port())) {
            Way relayed = new Way(way.server(), way.scheme(), once.port());
            assertThat(relayed.list("127.0.0.1", "--ca-file", site.certificate())
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
        }
    }

    @Test
    void withADamagedListOfAuthoritiesInTheJdkTheDirectoryIsUnreadable() {
        Map<String, String> variables = new TreeMap<>(slapd.asReader());
        variables.putAll(Map.of(
                "GRIDDIR_CONFIG",
                "/dev/null",
                "XDG_CACHE_HOME",
                folder.resolve("cache").toString(),
                "GRIDDIR_JAVA_OPTS",
                "-Djavax.net.ssl.trustStore=" + Scratch.write(folder.resolve("cacerts"), "damaged")));

        assertThat(Run.program(variables, "bootstrap/griddir", "listgrids", "--starttls")
                        .exitedWith(4)
                        .err())
                .contains("the JDK's list of authorities cannot be read");
    }

    @Test
    void theSdkStartsNoSecondHandshake() throws Exception {
        SSLContext client = TlsContexts.forClient(Optional.empty(), Optional.of(site.certificate()), "localhost");
        try (Socket plain = new Socket(InetAddress.getLoopbackAddress(), slapd.ldapsPort())) {
            SSLSocket socket = (SSLSocket) client.getSocketFactory().createSocket(plain, "127.0.0.1", 0, true);
            // Under TLS 1.2 a second handshake shows as a new session, or fails.
            socket.setEnabledProtocols(new String[] {"TLSv1.2"});
            socket.startHandshake();
            SSLSession session = socket.getSession();
            session.invalidate();
            try (LDAPConnection connection =
                    new LDAPConnection(new ConnectedSocketFactory(socket), "127.0.0.1", slapd.ldapsPort())) {
                assertThat(connection.getRootDSE()).isNotNull();
                assertThat(socket.getSession()).isSameAs(session);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("ways")
    void anUntrustedCertificateIsRefused(Way way) {
        assertThat(way.list("127.0.0.1", "--ca-file", stranger.certificate())
                        .exitedWith(4)
                        .err())
                .contains("not trusted", "stranger.pem", "ca-file");
        assertThat(way.list("127.0.0.1").exitedWith(4).err()).contains("not trusted", "the JDK's list");
    }

    @ParameterizedTest
    @MethodSource("ways")
    void aCertificateForAnotherNameIsRefused(Way way) {
        assertThat(way.list("localhost", "--ca-file", site.certificate())
                        .exitedWith(4)
                        .err())
                .contains("not for the host name localhost");
    }

    @Test
    void anExpiredCertificateIsRefused() {
        try (ServedDirectory old = new ServedDirectory(Optional.of(expired))) {
            Way way = new Way(old, "ldaps", old.ldapsPort());
            Await.until(
                    "its last second is over",
                    () -> way.list("127.0.0.1", "--ca-file", site.certificate()).exitCode() != 0);
            assertThat(way.list("127.0.0.1", "--ca-file", site.certificate())
                            .exitedWith(4)
                            .err())
                    .contains("has expired");
        }
    }

    @Test
    void theWrongSchemeForAPortIsNamed() {
        assertThat(new Way(slapd, "ldaps", slapd.port())
                        .list("127.0.0.1")
                        .exitedWith(4)
                        .err())
                .contains("use ldap:// with starttls");
        assertThat(new Way(slapd, "ldap", slapd.ldapsPort())
                        .list("127.0.0.1")
                        .exitedWith(4)
                        .err())
                .contains("needs ldaps://");
        for (int port : List.of(slapd.ldapsPort(), serve.ldapsPort())) {
            assertThat(Uncached.griddir("listgrids", "--url", "ldap://127.0.0.1:" + port + "/" + BASE)
                            .exitedWith(4)
                            .err())
                    .contains("needs ldaps://");
        }
    }

    @Test
    void theScriptsServerTakesNoPasswordInClear() {
        assertThat(Uncached.griddir(slapd.asReader(), "listgrids").exitedWith(4).err())
                .contains("insists on encryption");
    }

    @Test
    void aReplicaFollowsOverTls() {
        try (OpenLdap replica = slapd.replica(tlsOptions())) {
            assertThat(new Way(replica, "ldaps", replica.ldapsPort())
                            .list("127.0.0.1", "--ca-file", site.certificate())
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
        }
    }

    @Test
    void aHostBindsWithItsCertificate() {
        TlsContexts.Identity host = site.issue("node1", "DNS:node1", 1);
        assertThat(external(host).succeeded().out()).isEqualTo("red\n");
        Path both =
                Scratch.write(folder.resolve("both.pem"), Scratch.read(host.key()) + Scratch.read(host.certificate()));
        external(new TlsContexts.Identity(both, both)).succeeded();
        assertThat(external(new TlsContexts.Identity(host.certificate(), identity.key()))
                        .exitedWith(1)
                        .err())
                .contains("is not the key of");
        assertThat(external(stranger.issue("intruder", "DNS:node1", 1))
                        .exitedWith(4)
                        .err())
                .contains("did not accept the certificate");
    }

    @Test
    void aClientUsesNoSavedCopyOnceItsCertificateIsRefused(@TempDir Path home) {
        Map<String, String> variables = Map.of(
                "HOME",
                home.toString(),
                "GRIDDIR_URL",
                slapd.url(),
                "GRIDDIR_STARTTLS",
                "true",
                "GRIDDIR_CA_FILE",
                site.certificate().toString(),
                "GRIDDIR_SASL",
                "external");
        TlsContexts.Identity good = site.issue("desk", "DNS:desk", 1);
        TlsContexts.Identity bad = stranger.issue("visitor", "DNS:desk", 1);
        Run.griddir(variables, "listgrids", "--cert-file", good.certificate(), "--key-file", good.key())
                .succeeded();

        Run.griddir(variables, "listgrids", "--cert-file", bad.certificate(), "--key-file", bad.key())
                .exitedWith(4);
    }

    private Run external(TlsContexts.Identity shown) {
        return Uncached.griddir(
                "listgrids",
                "--url",
                slapd.url(),
                "--starttls",
                "--ca-file",
                site.certificate(),
                "--sasl",
                "EXTERNAL",
                "--cert-file",
                shown.certificate(),
                "--key-file",
                shown.key());
    }

    @Test
    void ldapsearchStartsTlsWithServe() {
        Run search = Run.program(
                Map.of("LDAPTLS_CACERT", site.certificate().toString()),
                "ldapsearch",
                "-xZZ",
                "-H",
                serve.address(),
                "-b",
                BASE,
                "(hostname=node1)");
        assertThat(search.succeeded().out()).contains("cn: simplecomputenode");
    }

    @Test
    void plainLdapLoadsNoTlsKerberosOrDnsCode() {
        Path classes = folder.resolve("classes");
        Map<String, String> variables = new TreeMap<>(serve.asReader());
        variables.put("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=" + classes);
        Uncached.program(variables, ServerProcess.griddir("listgrids")).succeeded();
        assertThat(Scratch.read(classes).lines())
                .anyMatch(line -> line.contains(ConnectionFactory.class.getName() + " "))
                .noneMatch(Pattern.compile(" (sun.security.(ssl|krb5|jgss)|com.sun.jndi)\\.")
                        .asPredicate());
    }
}
