package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.griddir.testing.Authority;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.ServedDirectory;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The short cut for an exact name accepts nothing that the JDK's own check would refuse. */
class ServerNamesIT {
    @ParameterizedTest
    @CsvSource({
        "DNS:localhost, localhost, true",
        "DNS:LocalHost, localhost, true",
        "IP:127.0.0.1, 127.0.0.1, true",
        "DNS:127.0.0.1, 127.0.0.1, false",
        "IP:127.0.0.11, 127.0.0.1, false",
        "DNS:localhost.example.com, localhost, false",
        "email:localhost, localhost, false"
    })
    void aServerIsAcceptedOnlyUnderANameOfItsCertificate(
            String listed, String host, boolean accepted, @TempDir Path dir) {
        Authority site = new Authority(dir, "site");
        try (ServedDirectory server = new ServedDirectory(Optional.of(site.issue("server", listed, 1)))) {
            String url = "ldaps://" + host + ":" + server.ldapsPort() + "/" + LdapServer.BASE;

            Run run = Uncached.griddir(server.asReader(), "listgrids", "--url", url, "--ca-file", site.certificate());

            assertThat(run.exitCode()).as(run.err()).isEqualTo(accepted ? 0 : 4);
            assertThat(run.err().contains("not for the host name")).isEqualTo(!accepted);
        }
    }
}
