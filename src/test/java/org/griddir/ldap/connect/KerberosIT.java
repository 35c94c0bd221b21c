package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.LdapServer.BASE;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.settings.Settings;
import org.griddir.testing.Authority;
import org.griddir.testing.Needs;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Realm;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KerberosIT {
    private Realm realm;
    private Authority site;
    private OpenLdap slapd;
    private Path hostKeys;

    @BeforeAll
    void start(@TempDir Path folder) {
        realm = new Realm(folder);
        site = new Authority(folder, "site");
        TlsContexts.Identity identity = site.issue("server", "DNS:localhost", 1);
        slapd = OpenLdap.provider(
                realm.variables(),
                "--keytab",
                realm.keytab("ldap/localhost"),
                "--cert",
                identity.certificate(),
                "--key",
                identity.key());
        slapd.manage(Scratch.read(Path.of("ldif-examples/simple.ldif")));
        hostKeys = realm.keytab("host/node1");
    }

    @AfterAll
    void stop() {
        Optional.ofNullable(slapd).ifPresent(OpenLdap::close);
        Optional.ofNullable(realm).ifPresent(Realm::close);
    }

    @Test
    void aHostReadsWithItsKeytabWithAndWithoutTls() {
        assertThat(run("listgrids", "--keytab", hostKeys, "--principal", "host/node1")
                        .succeeded()
                        .out())
                .isEqualTo("red\n");
        assertThat(run(
                                "listgrids",
                                "--sasl",
                                "gssapi",
                                "--keytab",
                                hostKeys,
                                "--principal",
                                "host/node1@EXAMPLE.COM",
                                "--starttls",
                                "--ca-file",
                                site.certificate())
                        .succeeded()
                        .out())
                .isEqualTo("red\n");
        assertThat(run("listgrids").exitedWith(4).err()).contains("bind-dn");
    }

    @Test
    void anAuthorWritesALargeEntryWithTheirTicket() {
        assertThat(run("listgrids", "--sasl", "gssapi").exitedWith(4).err()).contains("Run kinit");
        Run.program(realm.variables(), Needs.program("kinit", "krb5-user"), "-kt", realm.keytab("alice"), "alice")
                .succeeded();
        slapd.manage(
                "dn: cn=grid-admins,dc=example,dc=com\nchangetype: modify\nadd: member\nmember: uid=alice,cn=gssapi,cn=auth\n");
        Connector connector = new Connector(
                new Settings(Map.of("url", url("localhost"), "sasl", "gssapi"), realm.variables(), false));
        Entry large = new Entry(
                "cn=large,clusterName=red," + BASE,
                new Attribute("objectClass", "hadoopConfigFile"),
                new Attribute("hadoopFileContent", new byte[1 << 20]));
        connector.write((connection, base) -> connection.add(large));
        Entry stored = connector.read((connection, base) -> connection.getEntry(large.getDN()));
        assertThat(stored.getAttributeValueBytes("hadoopFileContent")).hasSize(1 << 20);
    }

    @Test
    void aPrincipalThatTheKeytabLacksIsNamed() {
        assertThat(run("listgrids", "--keytab", hostKeys, "--principal", "host/node2")
                        .exitedWith(4)
                        .err())
                .contains("as host/node2", "the keytab has no key for it", "klist -k");
    }

    @Test
    void aServerThatTheKdcDoesNotKnowIsNamed() {
        assertThat(run("listgrids", "--keytab", hostKeys, "--principal", "host/node1", "--url", url("127.0.0.1"))
                        .exitedWith(4)
                        .err())
                .contains("The KDC must know ldap/127.0.0.1");
    }

    @Test
    void aClientUsesNoSavedCopyOnceKerberosRefusesIt(@TempDir Path home) {
        Map<String, String> variables = new TreeMap<>(realm.variables());
        variables.putAll(Map.of(
                "GRIDDIR_URL", url("localhost"), "GRIDDIR_KEYTAB", hostKeys.toString(), "HOME", home.toString()));
        Run.griddir(variables, "listgrids", "--principal", "host/node1").succeeded();

        assertThat(Run.griddir(variables, "listgrids", "--principal", "host/node2")
                        .exitedWith(4)
                        .err())
                .doesNotContain("saved copy");
    }

    private String url(String host) {
        return "ldap://" + host + ":" + slapd.port() + "/" + BASE;
    }

    private Run run(Object... arguments) {
        Map<String, String> variables = new TreeMap<>(realm.variables());
        variables.put("GRIDDIR_URL", url("localhost"));
        return Uncached.griddir(variables, arguments);
    }
}
