package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import com.unboundid.ldap.sdk.SearchScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Relay;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.StoredHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryGrowthIT {
    private static final Path FIRST_RELEASE =
            Path.of("src/test/resources/org/griddir/change/history-of-first-release.ldif");
    private static final String FILES = StoredHistory.files(3, 100_000, 1);
    private static final String OTHER_FILES = StoredHistory.files(3, 100_000, 2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void historyGrowsByWhatChangedAndPruningKeepsWhatLaterRevisionsShare(Kind kind) {
        Desk desk = new Desk(kind.shared(), folder);
        desk.apply(round(1) + OTHER_FILES).succeeded();
        desk.apply(round(2) + FILES).succeeded();
        long before = StoredHistory.bytesOn(desk.server());
        desk.apply(round(3) + FILES).succeeded();
        assertThat(StoredHistory.bytesOn(desk.server()) - before).isLessThan(2_000);

        desk.run("history", "red", "--prune", "--before", 3).succeeded();
        assertThat(StoredHistory.bytesOn(desk.server())).isBetween(300_000L, 320_000L);
        desk.apply(GRID).succeeded();
        desk.run("rollback", "red", 3, "--yes").succeeded();
        desk.assertHolds(round(3) + FILES);
    }

    @Test
    void revisionsOfTheFirstReleaseOpenBesideNewOnes() {
        Desk desk = new Desk(Kind.SERVE.shared().modify(Scratch.read(FIRST_RELEASE)), folder);
        String fourth = desk.run("export", "red", "--revision", 4).succeeded().out();

        desk.apply(GRID.replace("1-9", "1-10") + FILES).succeeded();

        assertThat(desk.run("export", "red", "--revision", 4).succeeded().out())
                .isEqualTo(fourth)
                .contains("node10");
        assertThat(desk.history().at("/revisions/0/edits")).hasSize(3);
        desk.run("rollback", "red", 4, "--yes").succeeded();
        desk.assertHolds(GRID.replace("1-9", "1-10"));
    }

    @Test
    void aFileThatGoesBackToEarlierContentIsListedAsUndoingAChange() {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(round(1) + FILES).succeeded();
        desk.apply(round(2) + OTHER_FILES).succeeded();
        desk.apply(round(3) + OTHER_FILES).succeeded();

        assertThat(Desk.json(desk.run("plan", "--json", desk.file(round(3) + FILES)))
                        .at("/grids/0/reverts"))
                .hasSize(3)
                .allSatisfy(revert -> assertThat(revert.get("revision").asInt()).isEqualTo(2));
    }

    @Test
    void aLostChunkDamagesOnlyItsRevisionsAndIsWrittenAgain() throws Exception {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(round(1) + FILES).succeeded();
        try (var connection = desk.server().connect(desk.server().writer())) {
            connection.delete(connection
                    .search("ou=chunks,ou=state," + RED, SearchScope.ONE, "(objectClass=*)")
                    .getSearchEntries()
                    .get(2)
                    .getDN());
        }
        assertThat(desk.run("export", "red", "--revision", 1).exitedWith(1).err())
                .contains("damaged");

        desk.apply(round(2) + FILES).succeeded();
        assertThat(desk.run("export", "red", "--revision", 3).succeeded().out())
                .isEqualTo(desk.run("export", "red").out());
    }

    @Test
    void aTakeoverRemovesTheChunksOfTheKilledRun() throws IOException {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(GRID).succeeded();
        AtomicInteger writes = new AtomicInteger();
        try (Relay relay = new Relay(
                desk.server(), request -> !request.isWrite() || writes.incrementAndGet() < 9, Relay.Gate.OPEN)) {
            desk.apply(relay.as(desk.server().writer()), GRID + FILES).exitedWith(4);
        }
        assertThat(StoredHistory.bytesOn(desk.server())).isGreaterThan(40_000);

        desk.run("rollback", "red", 1, "--yes", "--force").succeeded();
        assertThat(StoredHistory.bytesOn(desk.server())).isLessThan(3_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {6_000, 400_000})
    void aFullStoreLeavesTheOldRevisionInForceAndPruningMakesRoom(int fileBytes) {
        try (OpenLdap server = OpenLdap.provider()) {
            server.manage(
                    "dn: olcDatabase={1}mdb,cn=config\nchangetype: modify\nreplace: olcDbMaxSize\nolcDbMaxSize: %d\n"
                            .formatted(550_000 + 12 * fileBytes));
            Desk desk = new Desk(server, folder);
            int revision = 0;
            Run refused = desk.apply(GRID + StoredHistory.files(1, fileBytes, 1));
            while (refused.exitCode() == 0 && revision < 100) {
                revision++;
                refused = desk.apply(GRID + StoredHistory.files(1, fileBytes, revision + 1));
            }
            assertThat(refused.exitedWith(1).err()).contains("as it was before", "--prune --before " + revision);
            assertThat(desk.history().at("/revisions/0/revision").asInt()).isEqualTo(revision);
            assertThat(desk.run("history", "red").out()).doesNotContain("unfinished");
            desk.assertHolds(GRID + StoredHistory.files(1, fileBytes, revision));

            desk.run("history", "red", "--prune", "--before", revision).succeeded();
            String next = GRID + StoredHistory.files(1, fileBytes, revision + 1);
            desk.apply(next).succeeded();
            desk.assertHolds(next);
        }
    }

    @Test
    void pruningWorksDuringAnUnfinishedChange() {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(round(1) + FILES).succeeded();
        desk.apply(round(2) + FILES).succeeded();
        desk.server()
                .modify("dn: %s\nchangetype: modify\nadd: hadoopChangeMarker\nhadoopChangeMarker: bob\n"
                        .formatted(RED));

        assertThat(desk.run("history", "red", "--prune", "--before", 2)
                        .succeeded()
                        .out())
                .contains("Removed revision 1");
        desk.run("rollback", "red", 2, "--yes", "--force").succeeded();
        desk.assertHolds(round(2) + FILES);
    }

    private static String round(int number) {
        return GRID.replace("hadoopVersion: 3", "hadoopVersion: 3\nmy.round: " + number);
    }
}
