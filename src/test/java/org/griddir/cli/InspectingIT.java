package org.griddir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectingIT {
    private static final Path BLUE = Path.of("ldif-examples/typed.ldif");

    @Test
    void aDirectoryGivesTheAnswersOfTheFileAndItsHistory(@TempDir Path folder) {
        LdapServer server = LdapServer.Kind.SERVE.shared();
        Run.griddir(server.asWriter(), "apply", BLUE, "--yes", "-m", "First <light>")
                .succeeded();
        Path page = folder.resolve("blue.html");

        Run.griddir(server.asReader(), "show", "--html", page).succeeded();

        assertThat(page).content().contains("Recent changes", "First &lt;light&gt;");
        assertThat(Run.griddir(server.asReader(), "show", "blue")
                        .succeeded()
                        .out()
                        .replace(", revision 1", ""))
                .isEqualTo(Run.griddir("show", "--ldif", BLUE).out());
        assertThat(Run.griddir(server.asReader(), "explain", "node40.example.com")
                        .succeeded()
                        .out())
                .isEqualTo(Run.griddir("explain", "node40.example.com", "--ldif", BLUE)
                        .out()
                        .replaceAll(" \\(ldif-examples.*\\)", ""));
    }

    @Test
    void hostsLeavesOutWhatAShellWouldTakeForMoreThanAName() {
        LdapServer server = LdapServer.Kind.SERVE.shared().load(BLUE).modify("""
                dn: cn=master,clusterName=blue,ou=grids,dc=example,dc=com
                changetype: modify
                add: hostname
                hostname: n[1-3] *
                """);

        Run run = Run.griddir(server.asReader(), "hosts", "blue", "--role", "namenode")
                .succeeded();

        assertThat(run.out()).isEqualTo("master.example.com\n");
        assertThat(run.err()).contains("\"n[1-3] *\" is no host name");
    }
}
