package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.read.Directory;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.OpenLdap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SizeLimitIT {
    private static final String DATABASE = "dn: olcDatabase={1}mdb,cn=config\nchangetype: modify\n";

    @TempDir
    Path folder;

    @Test
    void aGridPastTheLimitOfAStockOpenLdapIsReadWhole() {
        try (OpenLdap server = OpenLdap.provider()) {
            server.manage(DATABASE + "delete: olcLimits\n");
            assertEveryCommandWorks(new Desk(server, folder), 520);
        }
    }

    @Test
    void aGridPastTheLimitOfAStockApacheDsIsReadWhole() {
        assertEveryCommandWorks(new Desk(Kind.APACHE_DS.shared(), folder), 110);
    }

    @Test
    void aChangeThatCannotBeReadBackIsUndone() {
        try (OpenLdap server = OpenLdap.provider()) {
            server.manage(
                    DATABASE
                            + "replace: olcLimits\nolcLimits: users size=10\n-\nadd: olcAccess\nolcAccess: {0}to attrs=entryUUID by * none\n");
            Desk desk = new Desk(server, folder);
            assertThat(desk.apply(withGroups(12)).exitedWith(1).err()).contains("could not be read back", "olcLimits");
            assertThat(desk.run("listgrids").out()).isEmpty();

            desk.apply(GRID).succeeded();
            assertThat(desk.apply(withGroups(12)).exitedWith(1).err()).contains("as it was before");
            desk.assertHolds(GRID);
        }
    }

    private void assertEveryCommandWorks(Desk desk, int groups) {
        desk.apply(GRID).succeeded();
        desk.apply(withGroups(groups)).succeeded();

        desk.assertHolds(withGroups(groups));
        assertThat(new Directory(desk.server().settings(desk.server().reader()))
                        .forHost(List.of("master"), Optional.empty())
                        .grid()
                        .racks())
                .hasSize(groups);
        assertThat(desk.history().at("/revisions/0/edits")).hasSize(groups);
        desk.run("rollback", "red", 1, "--yes").succeeded();
        desk.assertHolds(GRID);
    }

    private static String withGroups(int count) {
        StringBuilder ldif = new StringBuilder(GRID);
        for (int number = 0; number < count; number++) {
            ldif.append(
                    "\ndn: cn=rack%d,clusterName=red\nhostname: edge%1$d\nhadoopRack: /rack%1$d\n".formatted(number));
        }
        return ldif.toString();
    }
}
