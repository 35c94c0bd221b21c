package org.griddir.ldif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.SearchScope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.read.Directory;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridChange;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;
import org.griddir.model.WholeGrid;
import org.griddir.service.Catalog;
import org.griddir.testing.ApacheDs;
import org.griddir.testing.Ds389;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Ldif;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real servers that have the schema files of the first release. */
class SchemaUpgradeIT {
    /** No server has its class, so only its grid's mark is written. */
    private static final Role LATER = new Role("Later", 99, Role.Kind.MASTER, HadoopVersion.ALL, 2);

    @TempDir
    Path folder;

    @Test
    void openLdap() throws IOException, LDAPException {
        try (OpenLdap server = OpenLdap.provider()) {
            Path backup = folder.resolve("backup");
            server.backUpTo(backup);
            Path schema = backup.resolve("slapd.d/cn=config/cn=schema/cn={1}griddir.ldif");
            assertThat(schema).exists();
            Files.writeString(
                    schema,
                    released("openldap")
                            .replace("cn=griddir,cn=schema,cn=config", "cn={1}griddir")
                            .replace("cn: griddir", "cn: {1}griddir"));
            server.restoreFrom(backup);

            worksBeforeAndAfter(server, () -> server.manage(upgrade("openldap")));
        }
    }

    @Test
    void apacheDs() throws LDAPException {
        try (ApacheDs server = ApacheDs.withoutSchema()) {
            server.manage(released("apacheds"));

            worksBeforeAndAfter(server, () -> server.manage(upgrade("apacheds")));
        }
    }

    @Test
    void ds389() throws LDAPException {
        try (Ds389 server = new Ds389(SchemaTest.RELEASED.resolve("389.ldif"))) {
            worksBeforeAndAfter(server, () -> server.reloadSchema(upgrade("389")));
        }
    }

    private void worksBeforeAndAfter(LdapServer server, Runnable upgrade) throws LDAPException {
        Path red = Scratch.write(folder.resolve("red.ldif"), GridFormatTest.RED);
        Run.griddir(server.asWriter(), "apply", "--yes", red).succeeded();
        assertEveryReadWorks(server);
        assertALaterClassInAFilterOnlyFailsToMatch(server);
        GridStore store = new GridStore(server.settings(server.writer()));

        assertThatThrownBy(() -> commit(store, GridFormatTest.redWith(LATER)))
                .hasMessageContainingAll("grid red needs schema 2", "griddir schema --format FORMAT --upgrade-from 1");
        for (Role role : Catalog.roles()) {
            if (role.schemaVersion() > 1) {
                assertApplyWritesNoGrid(server, role);
            }
        }
        assertThat(store.getWhole("red").revision()).contains(1L);

        upgrade.run();
        commit(store, GridFormatTest.redWith(LATER));
        assertThat(storedLdif(store)).contains("hadoopFormat: 2");
        assertEveryReadWorks(server);
        for (Role role : Catalog.roles()) {
            if (role.schemaVersion() > 1) {
                commit(store, GridFormatTest.redWith(role));
                assertThat(storedLdif(store)).contains(role.objectClass(), "hadoopFormat");
            }
        }

        commit(store, WholeGrid.of(Ldif.grid(GridFormatTest.RED)));
        assertThat(storedLdif(store)).doesNotContain("hadoopGridExtension", "hadoopFormat");
    }

    private void assertApplyWritesNoGrid(LdapServer server, Role role) {
        Path blue = Scratch.write(
                folder.resolve("blue.ldif"),
                GridFormatTest.RED.replace("red", "blue").replace("hostname: ", "hostname: b"));
        Path red = Scratch.write(folder.resolve("later.ldif"), LdifText.typed(GridFormatTest.redWith(role)));

        assertThat(Run.griddir(server.asWriter(), "apply", "--yes", blue, red)
                        .exitedWith(1)
                        .err())
                .contains("grid red needs schema " + role.schemaVersion(), role.objectClass(), "--upgrade-from 1");
        assertThat(new Directory(server.settings(server.reader())).gridNames()).containsExactly("red");
    }

    private static void assertEveryReadWorks(LdapServer server) {
        Directory directory = new Directory(server.settings(server.reader()));
        assertThat(directory.forHost(List.of("node1"), Optional.empty()).grid().groups())
                .extracting(Group::name)
                .containsExactly("master", "workers");
        assertThat(directory
                        .forHost(List.of("master"), Optional.empty())
                        .grid()
                        .hosts()
                        .names())
                .contains("node3");
        assertThat(directory.forClient("red").groups()).extracting(Group::name).containsExactly("master");
        assertThat(directory.whole("red").hosts().names()).contains("master", "node3");
    }

    private static void assertALaterClassInAFilterOnlyFailsToMatch(LdapServer server) throws LDAPException {
        try (LDAPConnection connection = server.connect(server.reader())) {
            String filter = "(|(objectClass=hadoopNameNode)(objectClass=hadoopGridExtension))";
            assertThat(connection
                            .search("clusterName=red," + LdapServer.BASE, SearchScope.ONE, filter, "cn", "hadoopFormat")
                            .getEntryCount())
                    .isOne();
        }
    }

    private static void commit(GridStore store, WholeGrid grid) {
        StoredGrid stored = store.get("red");
        store.commit(
                new GridChange(stored, GridContent.of(grid, stored.dn()), "ann@desk", Optional.empty(), List.of()),
                ProgressListener.NONE);
    }

    private static String storedLdif(GridStore store) {
        StoredGrid stored = store.getWhole("red");
        return LdifText.of(stored.content().entries(stored.dn()));
    }

    private static String released(String format) {
        return Scratch.read(SchemaTest.RELEASED.resolve(format + ".ldif"));
    }

    private static String upgrade(String format) {
        return Run.griddir("schema", "--format", format, "--upgrade-from", 1)
                .succeeded()
                .out();
    }
}
