package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.griddir.ldap.connect.TlsContexts.Identity;
import org.griddir.model.Failure;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TlsContextsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rsa:2048", "rsa-pss", "P-256", "P-384", "P-521", "ed25519", "ed448"})
    void aCertificateWithItsOwnKeyCompletesAHandshake(String kind) throws Exception {
        Identity server = selfSigned("server", kind);

        assertThat(subjectShownBy(server, server.certificate())).isEqualTo("CN=server");
    }

    @ParameterizedTest
    @CsvSource({
        "rsa:2048, rsa:2048",
        "P-256, P-256",
        "P-256, P-384",
        "P-384, P-256",
        "ed25519, ed25519",
        "ed25519, ed448",
        "ed448, ed25519",
        "P-256, ed25519",
        "ed25519, P-256",
        "P-256, rsa:2048",
        "rsa:2048, P-256"
    })
    void anotherKeyIsRefused(String certificateKind, String keyKind) {
        Identity mixed = new Identity(
                selfSigned("server", certificateKind).certificate(),
                selfSigned("other", keyKind).key());

        assertThatThrownBy(() -> contextOf(mixed))
                .isInstanceOf(Failure.class)
                .hasMessage(mixed.key() + " is not the key of the certificate " + mixed.certificate());
    }

    @Test
    void serveRefusesAnotherKeyBeforeItCreatesItsStore() {
        Path certificate = selfSigned("server", "P-256").certificate();
        Path key = selfSigned("other", "P-256").key();
        Path data = folder.resolve("data");

        Run run = Uncached.griddir("serve", "--data", data, "--listen", 0, "--tls-cert", certificate, "--tls-key", key);

        assertThat(run.exitedWith(1).err()).contains(key + " is not the key of the certificate " + certificate);
        assertThat(data).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\n    ", " "})
    void oneFileMayHoldKeysCertificatesAndTextInAnyLayout(String lineEnd) throws Exception {
        Identity server = selfSigned("server", "P-256");
        Identity other = selfSigned("other", "P-256");
        String pair = Scratch.read(server.key()) + "subject=CN = server\n" + Scratch.read(server.certificate());
        Path both = Scratch.write(folder.resolve("both.pem"), ("Bag Attributes\n" + pair).replace("\n", lineEnd));
        Path bundle =
                Scratch.write(folder.resolve("bundle.pem"), Scratch.read(other.certificate()) + Scratch.read(both));

        assertThat(subjectShownBy(new Identity(both, both), bundle)).isEqualTo("CN=server");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-no_public", "-conv_form compressed"})
    void anEcKeyNeedNotHoldItsWholePublicHalf(String options) throws Exception {
        Identity server = selfSigned("server", "P-256");
        Path reduced = folder.resolve("reduced.key");
        openssl("ec " + options, "-in", server.key(), "-out", reduced);
        openssl("pkcs8 -topk8 -nocrypt", "-in", reduced, "-out", server.key());

        assertThat(subjectShownBy(server, server.certificate())).isEqualTo("CN=server");
    }

    @ParameterizedTest
    @CsvSource({
        "rsa:2048, -traditional",
        "P-256, -traditional",
        "P-256, -aes128 -passout pass:secret",
        "rsa:2048, -traditional -aes128 -passout pass:secret",
        "P-256, -outform DER"
    })
    void aKeyInAnotherFormGetsTheCommandThatConvertsIt(String kind, String options) throws Exception {
        Identity server = converted(selfSigned("server", kind), options);
        assertThatThrownBy(() -> contextOf(server))
                .hasMessageEndingWith("openssl pkey -in " + server.key() + " -out NEW");

        Identity fixed = converted(server, "-passin pass:secret");
        assertThat(subjectShownBy(fixed, fixed.certificate())).isEqualTo("CN=server");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "AAAA", "not base64!", "MAA=", "MIGHAgEAMBMGByqGSM49"})
    void damagedBlocksAreNamedAndNotQuoted(String body) {
        Identity server = selfSigned("server", "P-256");
        Path key = Scratch.write(folder.resolve("damaged.key"), block("PRIVATE KEY", body));
        assertThatThrownBy(() -> contextOf(new Identity(server.certificate(), key)))
                .hasMessage(key + " holds a damaged key. Copy it again.");
        Path certificate = Scratch.write(folder.resolve("damaged.pem"), block("CERTIFICATE", body));
        assertThatThrownBy(() -> contextOf(new Identity(certificate, server.key())))
                .hasMessage(certificate + " holds a damaged certificate. Copy it again.");
    }

    private static String block(String label, String body) {
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    private static SSLContext contextOf(Identity identity) {
        return TlsContexts.forServer(identity);
    }

    private static String subjectShownBy(Identity server, Path authorities) throws Exception {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        SSLContext client = TlsContexts.forClient(Optional.empty(), Optional.of(authorities), "localhost");
        try (ServerSocket listener = contextOf(server).getServerSocketFactory().createServerSocket(0, 1, loopback);
                SSLSocket outgoing =
                        (SSLSocket) client.getSocketFactory().createSocket(loopback, listener.getLocalPort());
                Socket incoming = listener.accept()) {
            FutureTask<Integer> received =
                    new FutureTask<>(() -> incoming.getInputStream().read());
            new Thread(received).start();
            outgoing.getOutputStream().write(7);
            assertThat(received.get()).isEqualTo(7);
            return ((X509Certificate) outgoing.getSession().getPeerCertificates()[0])
                    .getSubjectX500Principal()
                    .getName();
        }
    }

    private Identity selfSigned(String name, String kind) {
        Identity identity = new Identity(folder.resolve(name + ".pem"), folder.resolve(name + ".key"));
        String newKey = kind.startsWith("P-") ? "ec -pkeyopt ec_paramgen_curve:" + kind : kind;
        openssl(
                "req -x509 -nodes -subj /CN=" + name + " -newkey " + newKey,
                "-keyout",
                identity.key(),
                "-out",
                identity.certificate());
        return identity;
    }

    private static Identity converted(Identity identity, String options) {
        Path key = Path.of(identity.key() + ".converted");
        openssl("pkey " + options, "-in", identity.key(), "-out", key);
        return new Identity(identity.certificate(), key);
    }

    private static void openssl(String words, Object... files) {
        List<Object> command = new ArrayList<>();
        command.add(Needs.program("openssl", "openssl"));
        command.addAll(List.of(words.split(" ")));
        command.addAll(List.of(files));
        Run.program(Map.of(), command.toArray()).succeeded();
    }
}
