package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.griddir.testing.Folders;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What status says of a host apart from its daemons. */
class HostStatusIT {
    private final LdapServer server = LdapServer.Kind.SERVE.shared();

    @TempDir
    Path temp;

    private TestHost host;

    @BeforeEach
    void render() {
        host = new TestHost(temp, "edge", server.reader());
        server.load(TestHost.grid(temp, "red", "first", "edge"));
        host.render(server.url()).succeeded();
    }

    @Test
    void aSavedCopyOfAnyAgeIsUsedAndShownUntilTheNextGoodRead() throws IOException {
        Files.setLastModifiedTime(
                host.saved().resolve("host@edge@red.ldif"),
                FileTime.from(Instant.now().minus(Duration.ofDays(400))));
        Path wrong = Scratch.write(temp.resolve("password"), "wrong");
        host.render(server.url(), "--password-file", wrong).succeeded();
        host.render(server.url(), "--password-file", wrong).succeeded();

        assertThat(status().succeeded().out()).contains("runs from its saved copy", "400 days old", "wrong password");
        assertThat(host.run(server.url(), "status", "--json").succeeded().out())
                .contains("\"fromSavedCopy\" : true", "wrong password", "\"ageSeconds\" : 3456");

        host.render(server.url()).succeeded();
        assertThat(status().succeeded().out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rm -r "$PWD"                                      | conf is missing
            rm -r .griddir/v1-*                               | no current generation
            rm hdfs-site.xml                                  | hdfs-site.xml is missing
            rm .griddir/current/hdfs-site.xml                 | hdfs-site.xml is missing
            : >core-site.xml                                  | core-site.xml was edited
            sed -i s/first/other/ core-site.xml               | core-site.xml was replaced
            sed -i --follow-symlinks s/first/x/ core-site.xml | core-site.xml was edited
            """)
    void aDamagedConfDirIsNotCurrentUntilItIsRenderedAgain(String damage, String message) {
        status().succeeded();
        Run.program(Map.of(), "bash", "-c", "cd \"$0\" && " + damage, host.conf())
                .succeeded();

        assertThat(status().exitedWith(3).out()).contains(message, "griddir render");
        host.run(server.url(), "status", "--latest").exitedWith(3);
        host.render(server.url()).succeeded();
        status().succeeded();
    }

    @Test
    void aChangeInTheLocalDirIsNoDamage() {
        Folders.put(
                temp.resolve("edge/local/core-site.xml"),
                "<configuration><property><name>a</name><value>b</value></property></configuration>");

        status().succeeded();
    }

    @Test
    void aHostWhoseDirectoryCannotProveWhoItIsKeepsItsCopyAndSaysWhatToSet() {
        Needs.root("to give griddir a network namespace of its own");
        assertThat(isolated("status").exitedWith(3).out()).contains("allow-unverified-server");
        assertThat(isolated("render").succeeded().err()).contains("allow-unverified-server", "Using the saved copy");
        assertThat(status().exitedWith(3).out()).contains("runs from its saved copy", "allow-unverified-server");

        assertThat(isolated("render", "--allow-unverified-server").succeeded().err())
                .contains("network is unreachable");
        status().succeeded();
    }

    @Test
    void aClientRefusesSuchADirectoryThoughItHasACopy() {
        Needs.root("to give griddir a network namespace of its own");
        Path out = temp.resolve("client");
        host.render(server.url(), "--client", "--out", out).succeeded();

        assertThat(isolated("render", "--client", "--out", out).exitedWith(4).err())
                .contains("allow-unverified-server");
    }

    private Run status() {
        return host.run(server.url(), "status");
    }

    /** With the directory at an address to which the namespace has no route. */
    private Run isolated(Object... arguments) {
        Map<String, String> variables = host.variables("ldap://198.51.100.7/" + LdapServer.BASE);
        variables.remove("GRIDDIR_BIND_DN");
        variables.remove("GRIDDIR_PASSWORD_FILE");
        List<Object> command = new ArrayList<>(List.of("unshare", "--net"));
        command.addAll(ServerProcess.griddir(arguments));
        return Run.program(variables, command.toArray());
    }
}
