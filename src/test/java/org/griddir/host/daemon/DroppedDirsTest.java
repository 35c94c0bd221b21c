package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host does not start a daemon without a dir in which it still has data. */
class DroppedDirsTest {
    private static final String BOTH = "dfs.datanode.data.dir: DIR/disks/a,DIR/disks/b";
    private static final String ONE = "dfs.datanode.data.dir: DIR/disks/a";
    private static final String REFUSAL = "--allow storage-dropped";

    private final FakeHost host = new FakeHost();

    @AfterEach
    void endDaemons() {
        host.close();
    }

    @Test
    void onlyThatDaemonIsRefusedAndOnlyUntilTheDropIsAllowed() {
        String roles = "hadoopDataNode,hadoopJournalNode";
        host.describe(roles, BOTH).reading("boot").succeeded();
        host.store("disks/b/current/VERSION");
        host.describe(roles, ONE).reading("render").succeeded();
        long dataNode = host.pid("datanode");

        Run restart = host.reading("restart").exitedWith(1);
        assertThat(restart.err()).contains("datanode: left running", host.dir + "/disks/b", REFUSAL);
        assertThat(restart.out()).contains("journalnode: started");
        assertThat(host.pid("datanode")).isEqualTo(dataNode);

        host.griddir("stop").succeeded();
        Run boot = host.reading("boot").exitedWith(1);
        assertThat(boot.err()).contains(host.dir + "/disks/b", REFUSAL);
        assertThat(boot.out()).contains("journalnode: started").doesNotContain("datanode");

        host.reading("boot", "--allow", "storage-dropped").succeeded();
        host.reading("restart", "datanode").succeeded();
        assertThat(host.dir.resolve("disks/b/current/VERSION")).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hadoopDataNode    | dfs.datanode.data.dir     | old/current/VERSION     | DIR/disks/new               | true
            hadoopDataNode    | dfs.datanode.data.dir     | old/previous.tmp/blk_1  | DIR/disks/new               | true
            hadoopNameNode    | dfs.namenode.name.dir     | old/current/VERSION     | DIR/disks/new               | true
            hadoopNameNode    | dfs.namenode.edits.dir    | old/current/VERSION     | DIR/disks/new               | true
            hadoopJournalNode | dfs.journalnode.edits.dir | old/red/current/VERSION | DIR/disks/new               | true
            hadoopDataNode    | dfs.datanode.data.dir     | old/current/VERSION     | DIR/disks/link              | false
            hadoopDataNode    | dfs.datanode.data.dir     | old/current/VERSION     | [SSD]file://DIR/disks//old/ | false
            hadoopDataNode    | dfs.datanode.data.dir     | old/new/current/VERSION | DIR/disks/old/new           | false
            hadoopDataNode    | dfs.datanode.data.dir     | old/in_use.lock         | DIR/disks/new               | false
            hadoopNodeManager | yarn.nodemanager.local-dirs | old/current/VERSION   | DIR/disks/new               | false
            """)
    void aDirHasLeftOnlyIfNoPathLeadsToItsData(String role, String key, String file, String next, boolean refused) {
        host.store("disks/" + file);
        host.sh("ln -s old disks/link");
        host.describe(role, key + ": DIR/disks/old").reading("watch", "--once").succeeded();

        Run run = host.describe(role, key + ": " + next)
                .reading("boot", "--dry-run")
                .succeeded();

        assertThat(run.out().contains(REFUSAL)).as(run.out()).isEqualTo(refused);
        assertThat(run.out().contains("would start")).isEqualTo(!refused);
    }

    @Test
    void aDropThatApplyAllowedHoldsInAnOutageAndAPlainEditDoesNot() {
        host.store("disks/a/current/VERSION", "disks/b/current/VERSION");
        try (LdapServer directory = LdapServer.Kind.SERVE.start()) {
            host.readFrom(directory);
            host.describe("hadoopNameNode,hadoopDataNode", BOTH).apply(directory);
            host.griddir("watch", "--once").succeeded();

            host.describe("hadoopNameNode,hadoopDataNode", ONE).apply(directory, "--allow", "storage-dropped");
            assertThat(host.griddir("watch", "--once").succeeded().err()).doesNotContain(REFUSAL);
            host.describe("hadoopNameNode,hadoopDataNode", BOTH).apply(directory);
            host.griddir("watch", "--once").succeeded();
            directory.modify("""
                    dn: cn=here,clusterName=red,%s
                    changetype: modify
                    replace: dfs-data-dir
                    dfs-data-dir: %s/disks/a
                    """.formatted(LdapServer.BASE, host.dir));
            assertThat(host.griddir("boot", "datanode").exitedWith(1).err()).contains("disks/b", REFUSAL);

            host.describe("hadoopNameNode,hadoopDataNode", BOTH).apply(directory);
            host.describe("hadoopNameNode,hadoopDataNode", ONE).apply(directory, "--allow", "storage-dropped");
            host.griddir("watch", "--once").succeeded();
        }

        assertThat(host.griddir("boot", "datanode").succeeded().out()).contains("datanode: started");
    }

    /** Its DataNode last ran with a, b and c, and its conf dir was last written with a and b. */
    @Test
    void aStateDirOfTheFirstReleaseIsGuardedAfterAPlainRender() {
        host.sh("mkdir -p state/saved state/daemons");
        for (String file : List.of("saved/rendered.ldif", "daemons/datanode")) {
            String text = Scratch.read(Path.of("src/test/resources/org/griddir/host/daemon/first-release")
                    .resolve(Path.of(file).getFileName()));
            Scratch.write(host.dir.resolve("state/" + file), text.replace("DIR", host.dir.toString()));
        }
        host.store("disks/b/current/VERSION", "disks/c/current/VERSION");
        host.describe("hadoopDataNode", ONE).reading("render").succeeded();

        assertThat(host.reading("boot").exitedWith(1).err()).contains("disks/b", "disks/c", REFUSAL);
    }

    @Test
    void aDamagedRecordFallsBackToTheLastConfDir() {
        host.store("disks/b/current/VERSION");
        host.describe("hadoopDataNode", BOTH).reading("watch", "--once").succeeded();
        host.sh("sed -i '/disks.b/d' state/daemons/storage");

        assertThat(host.describe("hadoopDataNode", ONE)
                        .reading("boot")
                        .exitedWith(1)
                        .err())
                .contains("is damaged", "disks/b", REFUSAL);
    }
}
