package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import java.nio.file.Path;
import java.util.List;
import org.griddir.ldap.write.GridStore;
import org.griddir.model.AllowedDrop;
import org.griddir.model.HostRanges;
import org.griddir.settings.Settings;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataGuardsIT {
    private static final String ONE_DISK = GRID.replace("/data/1, /data/2", "/data/1");

    private Desk desk;

    @BeforeEach
    void applyTheGrid(@TempDir Path folder) {
        desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(GRID).succeeded();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dfs.data.dir: /data/1, /data/2 | hadoop.tmp.dir: /data/1 | /data/1, /data/2 | storage-dropped
            /data/1, /data/2 | /data/1 | /data/2 | storage-dropped
            /srv/name | /srv/nn | /srv/name1, /srv/name2 | storage-dropped
            hostname: master | hostname: master2 | NameNode on master, | namenode-moved
            """)
    void aLossIsRefusedUntilItsOwnKindIsAllowed(String old, String now, String lost, String guard) {
        String changed = GRID.replace(old, now);
        Run plan = desk.run("plan", "--json", desk.file(changed)).succeeded();

        assertThat(plan.err()).contains("apply would refuse", "--allow " + guard);
        assertThat(Desk.json(plan).at("/grids/0/refusals/0/allow").asText()).isEqualTo(guard);
        assertThat(desk.apply(changed, "--force", "--allow", "revert,shared-host,journalnode-removed")
                        .exitedWith(1)
                        .err())
                .contains(lost, "--allow " + guard, "Nothing was written");
        desk.assertHolds(GRID);

        desk.apply(changed, "--allow", guard).succeeded();
        desk.assertHolds(changed);
    }

    @Test
    void aMisspeltKeyIsToldWhatItWouldLose() {
        String misspelt = GRID.replace("dfs.data.dir:", "dfs.data.dirs:");

        assertThat(desk.apply(misspelt).exitedWith(1).err())
                .contains("/data/1, /data/2", "--allow storage-dropped", "error[volatile-storage]");
        desk.apply(misspelt, "--allow", "storage-dropped").exitedWith(1);
        desk.assertHolds(GRID);
    }

    @Test
    void aRollbackIsGuardedAndHostsAreToldWhatWasAllowed() {
        desk.apply(GRID.replace("/data/2", "/data/2, /data/3")).succeeded();

        assertThat(desk.run("rollback", "red", 1, "--yes").exitedWith(1).err()).contains("/data/3");
        desk.run("rollback", "red", 1, "--yes", "--allow", "storage-dropped").succeeded();

        assertThat(drops()).containsExactly(new AllowedDrop("/data/3", HostRanges.expand("node[1-9]")));
    }

    @Test
    void aDecommissionedHostMayDropItsDirs() {
        new GridEditor(settings()).changeExcluded("red", hosts -> HostRanges.expand("node9"), "Retire");

        desk.apply(nodes(8) + spare("/other")).succeeded();

        assertThat(drops()).extracting(AllowedDrop::directory).containsExactly("/data/1", "/data/2");
        assertThat(drops()).extracting(AllowedDrop::hosts).containsOnly(HostRanges.expand("node9"));
    }

    @Test
    void aHostThatComesBackMustBringItsDirs() {
        desk.apply(nodes(8)).succeeded();
        desk.apply(nodes(8) + "description: between\n").succeeded();

        assertThat(desk.apply(nodes(8) + spare("/data/1")).exitedWith(1).err()).contains("node9", "/data/2");
        desk.apply(nodes(8) + spare("/data/1, /data/2")).succeeded();
    }

    @Test
    void removedDataNodesAddUpUntilThatIsAllowed() {
        desk.apply(nodes(7)).succeeded();
        desk.apply(nodes(7) + "description: between\n").succeeded();

        assertThat(desk.apply(nodes(5)).exitedWith(1).err())
                .contains("node[6-7]", "node[8-9]", "--allow datanodes-removed");
        desk.apply(nodes(5), "--allow", "datanodes-removed").succeeded();
        desk.apply(nodes(4)).succeeded();
    }

    @Test
    void aDataNodeThatCameBackNoLongerCounts() {
        desk.apply(nodes(7)).succeeded();
        desk.apply(GRID).succeeded();

        desk.apply(GRID.replace("node[1-9]", "node[3-9]")).succeeded();
    }

    @Test
    void anotherReplicationFactorOpensNoHole() {
        desk.apply(nodes(7).replace("replication: 3", "replication: 2")).exitedWith(1);
        desk.apply(nodes(6).replace("replication: 3", "replication: 5")).exitedWith(1);
        desk.apply(GRID.replace("replication: 3", "replication: 5")).succeeded();
        desk.apply(nodes(6).replace("replication: 3", "replication: 5")).exitedWith(1);
    }

    @Test
    void aDropByHandMayBeUndoneAndIsNotKeptUnlessAllowed() {
        editWorkers("replace: dfs-data-dir\ndfs-data-dir: /typo");
        desk.apply(GRID).succeeded();
        assertThat(drops()).isEmpty();

        editWorkers("delete: dfs-data-dir\ndfs-data-dir: /data/2");
        assertThat(desk.apply(ONE_DISK + "description: more\n").exitedWith(1).err())
                .contains("/data/2", "outside griddir");
        desk.apply(ONE_DISK).exitedWith(1);
        desk.apply(ONE_DISK, "--allow", "storage-dropped").succeeded();

        assertThat(drops()).containsExactly(new AllowedDrop("/data/2", HostRanges.expand("node[1-9]")));
        assertThat(desk.apply(ONE_DISK).succeeded().out()).contains("no changes");
    }

    @Test
    void aDiskThatWasAddedByHandIsInUse() {
        editWorkers("add: dfs-data-dir\ndfs-data-dir: /data/3");

        assertThat(desk.apply(GRID).exitedWith(1).err()).contains("/data/3");
    }

    @Test
    void anUnknownGuardIsAUsageError() {
        assertThat(desk.apply(ONE_DISK, "--allow", "all").exitedWith(2).err()).contains("storage-dropped");
    }

    @Test
    void aRevisionCanBeRecordedWhereNothingDiffers() {
        desk.apply(GRID, "--force").succeeded();
        desk.apply(GRID, "--new-revision").succeeded();

        assertThat(desk.run("rollback", "red", 2, "--yes", "--new-revision").out())
                .contains("now at revision 3");
    }

    @Test
    void aMessageWithASecretIsRefused() {
        assertThat(desk.apply(nodes(10), "-m", "set fs.s3a.secret.key=hunter2")
                        .exitedWith(2)
                        .err())
                .doesNotContain("hunter2");
        desk.assertHolds(GRID);
    }

    private static String nodes(int count) {
        return GRID.replace("node[1-9]", "node[1-" + count + "]");
    }

    private static String spare(String dirs) {
        return "\ndn: cn=spare,clusterName=red\nobjectClass: hadoopDataNode\nhostname: node9\ndfs.data.dir: " + dirs
                + "\n";
    }

    private void editWorkers(String change) {
        desk.server().modify("dn: cn=workers,%s\nchangetype: modify\n%s\n".formatted(RED, change));
    }

    private Settings settings() {
        return desk.server().settings(desk.server().writer());
    }

    private List<AllowedDrop> drops() {
        return new GridStore(settings()).allowedDrops("red", 0, Long.MAX_VALUE);
    }
}
