package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.LdapServer.BASE;

import java.nio.file.Path;
import org.griddir.testing.LdapServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host runs in prod, and then staging lists it too. */
class TwoGridsIT {
    private final LdapServer server = LdapServer.Kind.OPENLDAP.shared();

    @TempDir
    Path temp;

    private TestHost host;

    @BeforeEach
    void listTheHostTwice() {
        host = new TestHost(temp, "edge", server.reader());
        server.load(TestHost.grid(temp, "prod", "prod", "edge", "fresh"));
        host.render(server.url()).succeeded();
        server.load(TestHost.grid(temp, "staging", "staging", "edge", "fresh"));
    }

    @Test
    void itStaysAndSaysSo() {
        assertThat(host.render(server.url()).succeeded().err())
                .contains("grid staging lists this host too", "stays with prod")
                .doesNotContain("saved copy");
        assertThat(host.round()).isEqualTo("prod");
    }

    @Test
    void aFreshHostIsRefused() {
        assertThat(new TestHost(temp, "fresh", server.reader())
                        .render(server.url())
                        .exitedWith(1)
                        .err())
                .contains("in several grids");
    }

    @Test
    void itFollowsItsGridWhileTheOtherIsUnfinishedOrBroken() {
        mark("staging");
        server.modify("""
                dn: cn=elsewhere,clusterName=staging,%s
                objectClass: referral
                objectClass: extensibleObject
                cn: elsewhere
                ref: ldap://127.0.0.1:1/o=elsewhere

                dn: clusterName=prod,%1$s
                changetype: modify
                replace: hadoopProperty
                hadoopProperty: round=changed
                """.formatted(BASE));
        try {
            assertThat(host.render(server.url()).succeeded().err()).doesNotContain("saved copy");
            assertThat(host.round()).isEqualTo("changed");
        } finally {
            server.modify("dn: cn=elsewhere,clusterName=staging," + BASE
                    + "\ncontrol: 2.16.840.1.113730.3.4.2\nchangetype: delete\n");
        }
    }

    @Test
    void itStaysWhileItsGridIsUnfinishedOrCannotBeSeen() {
        mark("prod");
        dropFromProd();
        assertThat(host.render(server.url()).succeeded().err()).contains("Using the saved copy");

        server.clear();
        server.load(TestHost.grid(temp, "staging", "staging", "edge"));
        assertThat(host.render(server.url()).succeeded().err()).contains("no grid \"prod\"", "set grid");
        assertThat(host.round()).isEqualTo("prod");
    }

    @Test
    void itMovesOnceItsGridHasDroppedIt() {
        dropFromProd();
        assertThat(host.render(server.url()).succeeded().err()).contains("moves to grid staging");

        host.render(TestHost.deadUrl()).succeeded();
        assertThat(host.round()).isEqualTo("staging");
    }

    @Test
    void itMovesWhenItsSettingSaysSoAndThenStaysThere() {
        host.render(server.url(), "--grid", "staging").succeeded();

        assertThat(host.render(server.url()).succeeded().err()).contains("stays with staging");
        host.render(TestHost.deadUrl()).succeeded();
        assertThat(host.round()).isEqualTo("staging");
    }

    private void dropFromProd() {
        server.modify(
                "dn: cn=edges,clusterName=prod," + BASE + "\nchangetype: modify\ndelete: hostname\nhostname: edge\n");
    }

    private void mark(String grid) {
        server.modify("dn: clusterName=" + grid + "," + BASE + "\nchangetype: modify\nadd: hadoopChangeMarker\n"
                + "hadoopChangeMarker: alice since 2020-01-01T00:00:00Z (format 1, run 1)\n");
    }
}
