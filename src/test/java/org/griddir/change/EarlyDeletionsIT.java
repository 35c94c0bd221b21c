package org.griddir.change;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.griddir.ldap.read.Directory;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.OpenLdap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A replica that catches up from its provider's session log deletes entries before it hears of anything else. */
class EarlyDeletionsIT {
    private static final int FILES = 300;

    @TempDir
    Path folder;

    @Test
    void aHostGetsAllOfTheRemovedFilesOrNone() {
        String files = IntStream.range(0, FILES)
                .mapToObj("\ndn: cn=%d.txt,clusterName=red\nhadoopFileContent: text\n"::formatted)
                .collect(joining());
        try (OpenLdap provider = OpenLdap.provider();
                OpenLdap replica = provider.replica()) {
            Desk desk = new Desk(provider, folder);
            desk.apply(GRID + files).succeeded();
            replica.awaitLevelWith(provider);
            assertThat(read(replica).declarations().files()).hasSize(FILES);
            replica.stop();
            // One revision with no removal lies between.
            desk.apply(GRID.replace("node[1-9]", "node[1-8]") + files).succeeded();
            desk.apply(GRID).succeeded();

            replica.start();
            List<Integer> counts = new ArrayList<>();
            Await.until("the replica has caught up", () -> {
                try {
                    counts.add(read(replica).declarations().files().size());
                } catch (Failure notYet) {
                    assertThat(notYet).hasMessageMatching("(?s).*(catching up|kept changing).*");
                }
                return counts.contains(0);
            });

            assertThat(counts).isSubsetOf(FILES, 0);
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aRevisionWithoutItsSealIsNotReadUntilForceMakesANewOne(Kind kind) {
        LdapServer server = kind.shared();
        Desk desk = new Desk(server, folder);
        desk.apply(GRID).succeeded();

        server.modify("dn: ou=seal-1,ou=state,%s\nchangetype: delete\n".formatted(RED));

        assertThatThrownBy(() -> read(server)).hasMessageContaining("revision 1, but that revision's seal is missing");
        assertThat(desk.apply(GRID).exitedWith(1).err()).contains("seal", "--force");
        desk.apply(GRID, "--force").succeeded();
        assertThat(read(server).revision()).hasValue(2L);
    }

    private static Grid read(LdapServer server) {
        return new Directory(server.settings(server.reader()))
                .forHost(List.of("node1"), Optional.empty())
                .grid();
    }
}
