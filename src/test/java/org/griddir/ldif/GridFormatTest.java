package org.griddir.ldif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.DN;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.griddir.model.Declarations;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.model.WholeGrid;
import org.griddir.service.Catalog;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Ldif;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridFormatTest {
    static final String RED = """
            dn: clusterName=red

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: master
            dfs.name.dir: /data/name

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode
            hostname: node[1-3]
            dfs.data.dir: /data/dfs
            """;

    @TempDir
    Path folder;

    /** The grid with one more group, which has the role. */
    static WholeGrid redWith(Role role) {
        Grid red = Ldif.grid(RED);
        List<Group> groups = new ArrayList<>(red.groups());
        groups.add(new Group(
                "extra",
                red.place(),
                Set.of(role),
                HostSet.of(List.of("extra1")),
                0,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Declarations.NONE));
        return WholeGrid.of(red.withGroups(groups));
    }

    @Test
    void aGridIsMarkedOnlyForARoleOfALaterSchema() {
        List<Role> roles = new ArrayList<>(Catalog.roles());
        roles.add(new Role("Later", 99, Role.Kind.MASTER, HadoopVersion.ALL, 2));
        for (Role role : roles) {
            String ldif = LdifText.of(GridEntries.of(redWith(role), DN.NULL_DN));
            if (role.schemaVersion() == 1) {
                assertThat(ldif).doesNotContain("hadoopGridExtension", "hadoopFormat");
            } else {
                assertThat(ldif)
                        .contains("objectClass: hadoopGridExtension\n", "hadoopFormat: " + role.schemaVersion());
            }
            assertThat(LdifText.typed(redWith(role))).doesNotContain("hadoopGridExtension", "hadoopFormat");
        }
    }

    @Test
    void aMarkThatTheGridNoLongerNeedsIsDropped() {
        Grid grid = Ldif.grid("dn: clusterName=red\nobjectClass: hadoopGridExtension\nhadoopFormat: 2");

        assertThat(LdifText.of(GridEntries.of(grid, DN.NULL_DN)))
                .isEqualTo("dn: clusterName=red\nobjectClass: hadoopGlobalConfig\nclusterName: red\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"99", "0", "two", "99999999999"})
    void aSavedCopyOfAnUnknownFormatIsNotRead(String format) {
        assertThatThrownBy(() -> GridEntries.parse("copy", "dn: clusterName=red\nhadoopFormat: " + format))
                .hasMessageContaining("grid red has format " + format);
    }

    @Test
    void aNewerFormatLeavesHostsOnTheirCopiesStopsWritersAndSparesOtherGrids() {
        LdapServer server = LdapServer.Kind.SERVE.shared();
        Path red = Scratch.write(folder.resolve("red.ldif"), RED);
        Path blue = Scratch.write(
                folder.resolve("blue.ldif"), RED.replace("red", "blue").replace("hostname: ", "hostname: b"));
        Run.griddir(server.asWriter(), "apply", "--yes", red, blue).succeeded();
        render(server, "node1").succeeded();
        render(server, "node2").succeeded();
        server.modify("""
                dn: clusterName=red,%1$s
                changetype: modify
                add: objectClass
                objectClass: hadoopGridExtension
                -
                add: hadoopFormat
                hadoopFormat: 99

                dn: cn=workers,clusterName=red,%1$s
                changetype: modify
                delete: hostname
                hostname: node2
                """.formatted(LdapServer.BASE));

        // The newer format may list node2 in a way that this version cannot see.
        for (String host : List.of("node1", "node2")) {
            assertThat(render(server, host).succeeded().err())
                    .contains("grid red has format 99", "Upgrade griddir", "Using the saved copy");
        }
        assertThat(render(server, "node3").exitedWith(4).err()).contains("grid red has format 99");
        for (List<?> command : List.<List<?>>of(
                List.of("apply", "--yes", "--force", red),
                List.of("rollback", "red", 1, "--yes", "--force"),
                List.of("history", "red", "--prune", "--before", 1, "--yes"),
                List.of("export", "red"))) {
            assertThat(Run.griddir(server.asWriter(), command.toArray())
                            .exitedWith(4)
                            .err())
                    .contains("grid red has format 99");
        }
        assertThat(render(server, "bnode1").succeeded().err()).doesNotContain("format");
        Run.griddir(server.asWriter(), "apply", "--yes", "--new-revision", blue).succeeded();
        assertThat(Run.griddir(server.asReader(), "show", "blue").succeeded().err())
                .doesNotContain("format");
    }

    private Run render(LdapServer server, String host) {
        Map<String, String> variables = new TreeMap<>(server.asReader());
        variables.put("GRIDDIR_STATE_DIR", folder.resolve(host + "-state").toString());
        variables.put("GRIDDIR_CONF_DIR", folder.resolve(host + "-conf").toString());
        variables.put("GRIDDIR_LOCAL_DIR", folder.resolve("local").toString());
        return Run.griddir(variables, "render", "--host", host);
    }
}
