package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.testing.LdapServer.Kind;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldFilesIT {
    private static final String FIRST = GRID + "my.key: 1\n";

    private Desk desk;
    private String export;

    @BeforeEach
    void applyAndExport(@TempDir Path folder) {
        desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(FIRST).succeeded();
        export = export();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my.key: 1 | my.key: 2 | my.key=2 -> my.key=1
            my.key: 1 | # gone | (none) -> my.key=1
            node[1-9] | node[1-11] | node[10-11] -> (none)
            replication: 3 | replication: 2 | dfs-replication: 2 -> 3
            """)
    void anExportMayNotUndoALaterRevision(String old, String now, String undone) {
        applyAsAnn(FIRST.replace(old, now));
        String edited = "\uFEFF" + (export + "hadoopProperty: mine=1\n").replace("\n", "\r\n");

        assertThat(desk.apply(edited, "--force").exitedWith(1).err())
                .contains("exported at revision 1", undone + " undoes revision 2 by ann@", "--allow revert");
        desk.apply(edited, "--allow", "revert").succeeded();
    }

    @Test
    void oneFileCanBeEditedAndAppliedAgainAndAgain() {
        desk.apply(export.replace("my.key=1", "my.key=2")).succeeded();
        desk.apply(export.replace("my.key=1", "my.key=2") + "hadoopProperty: mine=1\n")
                .succeeded();
        desk.apply(export.replace("my.key=1", "my.key=3") + "hadoopProperty: mine=1\n")
                .succeeded();
    }

    @Test
    void aNewValueMayNotReplaceAColleaguesUnlessThatWasUndone() {
        applyAsAnn(FIRST.replace("my.key: 1", "my.key: 2"));
        String mine = export.replace("my.key=1", "my.key=3");
        desk.apply(mine).exitedWith(1);

        applyAsAnn(FIRST);
        desk.apply(mine).succeeded();

        applyAsAnn(FIRST);
        assertThat(desk.apply(mine).exitedWith(1).err()).contains("undoes revision 5");
    }

    @Test
    void anEditByHandIsProtectedFromExportsThatLackIt() {
        desk.server()
                .modify("dn: %s\nchangetype: modify\nreplace: dfs-replication\ndfs-replication: 2\n".formatted(RED));

        assertThat(desk.apply(export).exitedWith(1).err()).contains("undoes an edit made outside griddir");
        desk.apply(export().replace("replication: 2", "replication: 3")).succeeded();
    }

    @Test
    void anExportOfAnEarlierRevisionIsRefusedAndARollbackIsNot() {
        applyAsAnn(FIRST.replace("my.key: 1", "my.key: 2"));

        assertThat(desk.run("export", "red", "--revision", 1).out()).isEqualTo(export);
        desk.apply(export).exitedWith(1);
        desk.run("rollback", "red", 1, "--yes").succeeded();
    }

    @Test
    void eachGridOfAFileHasItsOwnRevision() {
        String green = FIRST.replace("red", "green").replace("node", "leaf").replace("master", "trunk");
        desk.apply(green).succeeded();
        applyAsAnn(FIRST.replace("my.key: 1", "my.key: 2"));
        String both = export();
        applyAsAnn(green.replace("my.key: 1", "my.key: 2"));

        assertThat(desk.apply(both.replace("my.key=2", "my.key=1"))
                        .exitedWith(1)
                        .err())
                .contains("in grid green")
                .doesNotContain("in grid red");
    }

    @Test
    void anExportWhoseRevisionWasPrunedIsRefused() {
        applyAsAnn(FIRST.replace("my.key: 1", "my.key: 2"));
        desk.run("history", "red", "--prune", "--before", 2, "--yes").succeeded();

        assertThat(desk.apply(export).exitedWith(1).err()).contains("history does not have", "--allow revert");
    }

    @Test
    void aChangeIsFoundHoweverManyRevisionsFollowedIt() {
        String second = FIRST.replace("my.key: 1", "my.key: 2");
        applyAsAnn(second);
        GridEditor changes = new GridEditor(desk.server().settings(desk.server().writer()));
        for (int count = 1; count <= 205; count++) {
            HostSet excluded = HostRanges.expand("gone" + count);
            changes.changeExcluded("red", old -> excluded, "Retire");
        }

        assertThat(desk.apply(export).exitedWith(1).err())
                .contains("my.key=2 -> my.key=1 undoes one of revisions 2 to");
    }

    @Test
    void forAFileWithNoRecordThePlanSaysWhereEachRevertedValueCameFrom() {
        applyAsAnn(FIRST.replace("my.key: 1", "my.key: 2"));
        desk.apply(FIRST.replace("my.key: 1", "my.key: 2") + "other.key: 1\n").succeeded();
        String old = FIRST + "other.key: 1\nnew.key: 1\n";

        JsonNode reverts = Desk.json(desk.run("plan", "--json", desk.file(old))).at("/grids/0/reverts");
        assertThat(reverts).hasSize(1);
        assertThat(reverts.at("/0/revision").asInt()).isEqualTo(2);
        assertThat(reverts.at("/0/author").asText()).startsWith("ann@");
        assertThat(desk.apply(old).succeeded().out()).contains("my.key=2 -> my.key=1 undoes revision 2 by ann@");
    }

    @Test
    void aRevertedSecretIsHiddenAndItsExportIsFlagged() {
        desk.server()
                .modify("dn: %s\nchangetype: modify\nadd: hadoopProperty\nhadoopProperty: fs.s3a.secret.key=hunter2\n"
                        .formatted(RED));

        assertThat(desk.apply(export).exitedWith(1).err())
                .contains("fs.s3a.secret.key=<hidden>")
                .doesNotContain("hunter2");
        assertThat(desk.run("export").succeeded().err()).contains("holds a secret in clear");
    }

    private String export() {
        return desk.run("export").succeeded().out();
    }

    private void applyAsAnn(String ldif) {
        Map<String, String> variables = new HashMap<>(desk.server().asWriter());
        variables.put("SUDO_USER", "ann");
        desk.apply(variables, ldif).succeeded();
    }
}
