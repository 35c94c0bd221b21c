package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.DN;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import javax.net.ssl.SSLSocket;
import org.griddir.settings.Settings;
import org.griddir.testing.Authority;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which hosts a certificate is good for. Every connection goes to loopback, whatever name it expects there. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ServerNamesTest {
    private static final String NAMES = "DNS:ldap1.example.com,DNS:*.replicas.example.com,IP:127.0.0.1,IP:::1,"
            + "DNS:127.0.0.2,URI:ldap://ldap2.example.com,email:ldap3.example.com";

    private Authority site;
    private Authority stranger;
    private TlsContexts.Identity server;

    @BeforeAll
    void issue(@TempDir Path folder) {
        site = new Authority(folder, "site");
        stranger = new Authority(folder, "stranger");
        server = site.issue("ldap4.example.com", NAMES, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ldap1.example.com", "LDAP1.example.com", "a.replicas.example.com", "127.0.0.1", "::1"})
    void aNameThatTheCertificateCoversIsAccepted(String host) throws Exception {
        assertThat(sendByte(host, site)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ldap1",
                "example.com",
                "ldap1.example.com.example.org",
                "replicas.example.com",
                "a.b.replicas.example.com",
                "127.0.0.2",
                "ldap2.example.com",
                "ldap3.example.com",
                "ldap4.example.com"
            })
    void anyOtherNameIsRefused(String host) {
        assertThatThrownBy(() -> sendByte(host, site)).hasMessageContaining("is not for the host name " + host);
    }

    @Test
    void theRightNameDoesNotMakeUpForAnUnknownAuthority() {
        assertThatThrownBy(() -> sendByte("ldap1.example.com", stranger)).hasMessageContaining("is not trusted");
    }

    private int sendByte(String host, Authority trusted) throws Exception {
        Settings settings = Settings.load(
                Map.of("ca-file", trusted.certificate().toString()), Optional.of(Path.of("/dev/null")), Map.of());
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (ServerSocket listener =
                        TlsContexts.forServer(server).getServerSocketFactory().createServerSocket(0, 1, loopback);
                Socket plain = new Socket(loopback, listener.getLocalPort());
                Socket incoming = listener.accept()) {
            FutureTask<Integer> received =
                    new FutureTask<>(() -> incoming.getInputStream().read());
            new Thread(received).start();
            SSLSocket secure =
                    (SSLSocket) new ClientTls(settings, new ServerUrl(true, host, listener.getLocalPort(), DN.NULL_DN))
                            .secure(plain);
            assertThat(secure.getSSLParameters().getEndpointIdentificationAlgorithm())
                    .as("the check of a later handshake")
                    .isEqualTo("LDAPS");
            secure.getOutputStream().write(7);
            return received.get();
        }
    }
}
