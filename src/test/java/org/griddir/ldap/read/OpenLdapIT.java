package org.griddir.ldap.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.LdapServer.BASE;
import static org.griddir.testing.LdapServer.SUFFIX;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.testing.Await;
import org.griddir.testing.Exports;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Needs;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.griddir.testing.StockSite;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The servers that bootstrap/openldap/setup makes, and the files of schema/openldap on a server that a site already has. */
class OpenLdapIT {
    private static final Path FIRST = Path.of("ldif-examples/simple.ldif");
    private static final Path SECOND = Path.of("ldif-examples/mixed.ldif");

    @TempDir
    Path folder;

    @Test
    void eachAccountCanDoItsJobAndNoMore() throws LDAPException {
        OpenLdap server = (OpenLdap) LdapServer.Kind.OPENLDAP.shared().load(FIRST);
        assertThat(Uncached.griddir("listgrids", "--url", server.url())
                        .exitedWith(4)
                        .err())
                .contains("bind-dn");
        for (String name : List.of("reader", "writer", "replicator")) {
            try (LDAPConnection connection = server.connect(server.account(name))) {
                assertThat(connection.getEntry("clusterName=red," + BASE)).isNotNull();
                assertThat(connection.getEntry(server.writer().dn(), "userPassword") != null)
                        .isEqualTo(name.equals("replicator"));
                assertThat(connection.getEntry("cn=config")).isNull();
                assertThat(mayDescribe(connection, BASE)).isEqualTo(name.equals("writer"));
                assertThat(mayDescribe(connection, "cn=grid-admins," + SUFFIX)).isFalse();
                assertThat(mayDescribe(connection, server.account(name).dn())).isFalse();
            }
        }
    }

    private static boolean mayDescribe(LDAPConnection connection, String dn) {
        try {
            connection.modify(dn, new Modification(ModificationType.REPLACE, "description"));
            return true;
        } catch (LDAPException e) {
            assertThat(e.getResultCode()).isEqualTo(ResultCode.INSUFFICIENT_ACCESS_RIGHTS);
            return false;
        }
    }

    @Test
    void aReplicaIsReadWhenTheProviderHangsOrDiesAndGivesAWholeRevisionWhileItLags() {
        try (OpenLdap provider = OpenLdap.provider();
                OpenLdap replica = provider.replica()) {
            Run.griddir(provider.asWriter(), "apply", "--yes", FIRST).succeeded();
            replica.awaitLevelWith(provider);
            String both = provider.url() + " " + replica.url();
            provider.process().signal("STOP");
            assertThat(exported(provider, "--url", both, "--timeout", "0.5")).isEqualTo(exportOf(FIRST));
            provider.process().signal("CONT");

            replica.stop();
            Run.griddir(provider.asWriter(), "apply", "--yes", SECOND).succeeded();
            provider.stop();
            replica.start();
            assertThat(exported(provider, "--url", both)).isEqualTo(exportOf(FIRST));
            assertThat(Run.griddir(provider.asWriter(), "apply", "--yes", SECOND, "--url", both)
                            .exitedWith(4)
                            .err())
                    .contains("referral to " + provider.address());

            provider.start();
            Await.until("the replica has the change", () -> {
                Run read = Run.griddir(replica.asReader(), "export");
                String export = Exports.withoutMarks(read);
                assertThat(read.exitCode() == 0 ? export : exportOf(FIRST)).isIn(exportOf(FIRST), exportOf(SECOND));
                return export.equals(exportOf(SECOND));
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            provider DIR                                    | 2 | give --cert and --key
            provider DIR --cleartext --suffix example.com   | 2 | --suffix must be a DN
            provider DIR --cleartext --sufix dc=x           | 2 | there is no option --sufix
            provider DIR --cert none.pem --key none.pem     | 1 | cannot read none.pem
            provider DIR/.. --cleartext                     | 1 | is not empty
            replica DIR --cleartext                         | 2 | needs --provider
            replica DIR --cleartext --provider=ldap://a     | 2 | needs --replicator-password-file
            """)
    void theScriptRefusesWhatCannotWorkAndLeavesNothing(String arguments, int exitCode, String message) {
        Path kept = Scratch.write(folder.resolve("kept"), "");
        String command = "bootstrap/openldap/setup " + arguments.replace("DIR", folder + "/ldap");
        assertThat(Run.program(Map.of(), (Object[]) command.split(" "))
                        .exitedWith(exitCode)
                        .err())
                .contains(message);
        assertThat(folder.toFile().list()).containsExactly(kept.getFileName().toString());
    }

    @ParameterizedTest
    @CsvSource({"--key, rw-------, rwxr-xr-x", "--key, rw-r--r--, rwx------", "--keytab, rw-------, rwxr-xr-x"})
    void theScriptRefusesAFileThatSlapdsUserCannotRead(String option, String fileMode, String folderMode)
            throws IOException {
        Needs.root("to act as another user");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path open = Scratch.write(folder.resolve("open.pem"), "");
        Path secret =
                Scratch.write(Files.createDirectory(folder.resolve("keys")).resolve("secret"), "");
        Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rw-r--r--"));
        Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString(fileMode));
        Files.setPosixFilePermissions(secret.getParent(), PosixFilePermissions.fromString(folderMode));
        String command = "bootstrap/openldap/setup provider %s/ldap --user nobody --cert %s --key %s %s %s"
                .formatted(folder, open, open, option, secret);

        assertThat(Run.program(Map.of(), (Object[]) command.split(" "))
                        .exitedWith(1)
                        .err())
                .contains("slapd's user nobody cannot read " + secret);
        assertThat(folder.resolve("ldap")).doesNotExist();

        Files.setPosixFilePermissions(secret, PosixFilePermissions.fromString("rw-r--r--"));
        Files.setPosixFilePermissions(secret.getParent(), PosixFilePermissions.fromString("rwxr-xr-x"));
        Run.program(Map.of(), (Object[]) command.split(" ")).succeeded();
    }

    @Test
    void aSitesOwnServerIsToldOfTheMissingSchemaAndWorksOnceTheShippedFilesAreLoaded() throws IOException {
        StockSite site = StockSite.in(folder);
        int port = Scratch.freePort();
        Map<String, String> writer = variables(port, site.writer());
        try (ServerProcess slapd = stockServer(port, "", "access to dn.subtree=\"" + BASE + "\" by users write");
                LDAPConnection root = root(port)) {
            LdapServer.modify(root, site.entries());
            assertThat(Uncached.griddir(writer, "listgrids").exitedWith(4).err())
                    .contains("lacks griddir's schema", "griddir schema");
            assertThat(Run.griddir(writer, "apply", "--yes", FIRST).err()).contains("lacks griddir's schema");

            LdapServer.modify(
                    root,
                    Stream.of("griddir", "indexes", "access")
                            .map(name -> StockSite.shipped("openldap/" + name + ".ldif"))
                            .collect(joining()));
            Run.griddir(writer, "apply", "--yes", FIRST).succeeded();
            Run.griddir(variables(port, site.reader()), "apply", "--yes", SECOND)
                    .exitedWith(1);
            slapd.stopGently();
        }
        Path shipped = Path.of("schema/openldap").toAbsolutePath();
        try (ServerProcess unused =
                stockServer(port, "include " + shipped + "/griddir.schema", "include " + shipped + "/slapd.conf")) {
            assertThat(Exports.withoutMarks(Run.griddir(variables(port, site.reader()), "export")
                            .succeeded()))
                    .isEqualTo(exportOf(FIRST));
        }
    }

    private ServerProcess stockServer(int port, String schema, String database) throws IOException {
        Needs.that(Files.exists(Path.of("/etc/ldap/schema/core.schema")), "needs Debian's package slapd");
        Path config = Scratch.write(folder.resolve("slapd.conf"), """
                include /etc/ldap/schema/core.schema
                %s
                modulepath /usr/lib/ldap
                moduleload back_mdb
                database config
                rootdn cn=config
                rootpw root
                database mdb
                suffix dc=example,dc=com
                rootdn cn=config
                directory %s
                index objectClass eq
                %s
                access to attrs=userPassword by anonymous auth
                """.formatted(
                        schema, Files.createDirectories(folder.resolve("db")), database));
        return new ServerProcess(
                        folder.resolve("log"),
                        Map.of(),
                        List.of(
                                Needs.program("slapd", "slapd"),
                                "-d",
                                "none",
                                "-f",
                                config,
                                "-h",
                                "ldap://127.0.0.1:" + port))
                .awaitPort(port);
    }

    private static LDAPConnection root(int port) {
        return Scratch.unchecked(() -> new LDAPConnection("127.0.0.1", port, "cn=config", "root"));
    }

    private static Map<String, String> variables(int port, LdapServer.Account account) {
        return account.at("ldap://127.0.0.1:" + port + "/" + BASE);
    }

    private static String exported(LdapServer server, Object... flags) {
        return Exports.withoutMarks(Run.griddir(
                        server.asReader(),
                        Stream.concat(Stream.of("export"), Stream.of(flags)).toArray())
                .succeeded());
    }

    private static String exportOf(Path file) {
        return Run.griddir("export", "--ldif", file).succeeded().out();
    }
}
