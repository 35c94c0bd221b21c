package org.griddir.service.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.testing.Ldif;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a grid with ZooKeepers gives its hosts, and what check and plan say of it. */
class ZooKeeperTest {
    private static final String GRID = """
            dn: clusterName=red
            hadoopVersion: 3
            hadoop.tmp.dir: /data/hadoop
            dfs.journalnode.edits.dir: /data/journal

            dn: cn=masters,clusterName=red
            objectClass: hadoopNameNode, hadoopResourceManager
            hostname: m[1-2]

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode, hadoopNodeManager, hadoopJournalNode
            hostname: w[1-3]

            dn: cn=quorum,clusterName=red
            objectClass: hadoopZooKeeper
            hostname: zk[9-11]
            """;

    @TempDir
    Path folder;

    @Test
    void theRoleAloneGivesZooCfg() {
        Run.griddir("render", "--ldif", file(GRID), "--host", "zk10", "--out", folder.resolve("conf"))
                .succeeded();

        assertThat(folder.resolve("conf/zoo.cfg"))
                .content()
                .contains(
                        "\ndataDir=/data/hadoop/zookeeper\n",
                        "\nclientPort=2181\n",
                        "\nadmin.enableServer=false\n",
                        "\nserver.1=zk9:2888:3888\nserver.2=zk10:2888:3888\nserver.3=zk11:2888:3888\n");
        assertThat(Run.griddir("check", file(GRID)).succeeded().out()).doesNotContain("ooKeeper", "zoo.cfg");
    }

    @Test
    void bothPairsFailOverWithNoMoreTyping() {
        HostConfig master = resolve(GRID, "m1");

        assertThat(master.configuration().text("ha.zookeeper.quorum")).contains("zk9:2181,zk10:2181,zk11:2181");
        assertThat(master.daemons()).extracting(Daemon::name).containsExactly("namenode", "zkfc", "resourcemanager");
        assertThat(master.configuration().text("yarn.resourcemanager.zk-address"))
                .contains("zk9:2181,zk10:2181,zk11:2181");
        assertThat(master.configuration().propertiesIn("zoo.cfg")).isEmpty();
    }

    @Test
    void eachGroupHasItsOwnPortAndEveryMemberAllTheLines() {
        String grid = GRID + """

                dn: cn=more,clusterName=red
                objectClass: hadoopZooKeeper
                hostname: a[1-2]
                hadoopProperty: zoo.cfg:clientPort=2281
                hadoopProperty: zoo.cfg:server.7=A2:4888:5888
                """;

        Configuration member = resolve(grid, "zk9").configuration();

        assertThat(member.text("ha.zookeeper.quorum")).contains("a1:2281,a2:2281,zk9:2181,zk10:2181,zk11:2181");
        assertThat(member.text("zoo.cfg:server.7")).contains("A2:4888:5888");
        assertThat(member.text("zoo.cfg:server.8")).contains("a1:2888:3888");
        assertThat(member.text("zoo.cfg:server.11")).contains("zk11:2888:3888");
    }

    @Test
    void aLineForAHostWithoutTheRoleIsLeftOut() {
        String grid = GRID + "hadoopProperty: zoo.cfg:server.1=gone:2888:3888\n";

        assertThat(resolve(grid, "zk9").configuration().isSet("zoo.cfg:server.1"))
                .isFalse();
        assertThat(Run.griddir("check", file(grid)).succeeded().out()).contains("gone is in no hadoopZooKeeper group");
    }

    @Test
    void withoutADataDirOfHadoopsItHasALastingOne() {
        assertThat(resolve(GRID.replace("hadoop.tmp.dir: /data/hadoop\n", ""), "zk9")
                        .configuration()
                        .text("zoo.cfg:dataDir"))
                .contains("/var/lib/hadoop-zookeeper");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hadoopProperty: zoo.cfg:server.one=zk9:2888:3888 | server.ID=HOST:2888:3888
            hadoopProperty: zoo.cfg:server.1=zk9             | server.ID=HOST:2888:3888
            hadoopProperty: zoo.cfg:server.1=zk9:1:2;hadoopProperty: zoo.cfg:server.2=zk9:3:4 | one id of its own
            hadoopProperty: zoo.cfg:server.1=zk9:2888:99999  | two ports of its own
            hadoopProperty: zoo.cfg:server.1=zk9:2888:3888:observer | Observers
            hadoopProperty: zoo.cfg:clientPort=abc           | no port number
            ;dn: cn=one,clusterName=red;hostname: zk9;hadoopProperty: zoo.cfg:clientPort=2190 | do not learn of
            ;dn: cn=one,clusterName=red;hostname: zk9;hadoopProperty: zoo.cfg:server.7=zk9:1:2 | Move them there
            hadoopProperty: zoo.cfg:dataDir=zookeeper        | zoo.cfg:dataDir
            zoo.cfg:dataDir: /data/zk                        | hadoopProperty: zoo.cfg:key=value
            hadoopFinal: zoo.cfg:dataDir                     | only a key of an XML file can be final
            ;dn: cn=zoo.cfg,cn=quorum,clusterName=red;objectClass: hadoopConfigFile;hadoopFileContent: dataDir=/old | would override
            """)
    void aMistakeIsAnErrorThatNamesIt(String lines, String message) {
        Run check = Run.griddir("check", file(GRID + lines.replace(';', '\n') + "\n"))
                .exitedWith(1);

        assertThat(check.out() + check.err()).contains(message);
    }

    @Test
    void anEvenEnsembleIsAWarning() {
        assertThat(Run.griddir("check", file(GRID.replace("zk[9-11]", "zk[9-12]")))
                        .succeeded()
                        .out())
                .contains("warning[quorum]", "ZooKeepers");
    }

    @Test
    void eachChangeRestartsOnlyTheDaemonsThatReadIt() {
        String tuned = GRID + "hadoopProperty: zoo.cfg:maxClientCnxns=100\n";
        String replicated = GRID.replace("hadoopVersion: 3", "hadoopVersion: 3\ndfs.blocksize: 256m");
        String grown = GRID.replace("zk[9-11]", "zk[9-13]");

        assertThat(stale(tuned, "zk9")).containsExactly("zookeeper");
        assertThat(stale(tuned, "m1")).isEmpty();
        assertThat(stale(replicated, "zk9")).isEmpty();
        assertThat(stale(grown, "zk9")).containsExactly("zookeeper");
        assertThat(stale(grown, "m1")).containsExactly("zkfc", "resourcemanager");
        assertThat(stale(grown, "w1")).isEmpty();
    }

    private static List<String> stale(String changed, String host) {
        HostConfig before = resolve(GRID, host);
        HostConfig after = resolve(changed, host);
        return before.daemons().stream()
                .filter(daemon -> !new DaemonInputs(daemon, after)
                        .changedSince(new DaemonInputs(daemon, before).loaded().digested())
                        .isEmpty())
                .map(Daemon::name)
                .toList();
    }

    private static HostConfig resolve(String ldif, String host) {
        return Resolver.resolve(Ldif.grid(ldif), host, Machine.ELSEWHERE);
    }

    private Path file(String ldif) {
        return Scratch.write(folder.resolve("red.ldif"), ldif);
    }
}
