package org.griddir.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.model.Grid;
import org.griddir.testing.Ldif;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    private static final String YARN = GRID.replace("hadoopDataNode", "hadoopDataNode, hadoopNodeManager")
            .replace("hadoopNameNode", "hadoopNameNode, hadoopResourceManager");

    @TempDir
    Path folder;

    @Test
    void aChangeNamesItsHostsBothValuesAndOnlyTheDaemonsThatReadIt() {
        String out = plan(YARN + "dfs.datanode.handler.count: 10\n", YARN + "dfs.datanode.handler.count: 20\n")
                .out();

        assertThat(out).isEqualTo("""
                Grid red:

                On node[1-9] (9 hosts):
                  ~ hdfs-site.xml dfs.datanode.handler.count: 10 -> 20  [restart]

                Daemons:
                  restart  datanode  on node[1-9] (9 hosts)
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            memory-mb: 8192 | memory-mb: 16384 | nodemanager resourcemanager
            -Xmx4g | -Xmx8g | namenode secondarynamenode
            hadoopVersion: 3 | hadoopVersion: 3;hadoopProperty: hbase-site.xml:hbase.rootdir=/hbase | ''
            hostname: master | hostname: master;yarn.scheduler.capacity.resource-calculator: org.apache.hadoop.yarn.util.resource.DominantResourceCalculator | resourcemanager
            """)
    void justTheDaemonsThatReadAValueAtStartRestartAlsoThroughAReference(String old, String now, String daemons) {
        String grid = """
                dn: clusterName=red
                hadoopVersion: 3
                hadoopEnv: HDFS_NAMENODE_OPTS=-Xmx4g
                hadoopEnv: HDFS_SECONDARYNAMENODE_OPTS=$HDFS_NAMENODE_OPTS
                yarn.nodemanager.resource.memory-mb: 8192
                yarn.scheduler.maximum-allocation-mb: ${yarn.nodemanager.resource.memory-mb}

                dn: cn=master,clusterName=red
                objectClass: hadoopNameNode, hadoopResourceManager
                hostname: master
                dfs.namenode.name.dir: /data/1/name, /data/2/name

                dn: cn=second,clusterName=red
                objectClass: hadoopSecondaryNameNode
                hostname: second
                dfs.namenode.checkpoint.dir: /data/1/checkpoint

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode, hadoopNodeManager
                hostname: node[1-6]
                dfs.datanode.data.dir: /data/1/dfs
                yarn.nodemanager.local-dirs: /data/1/yarn
                """;
        JsonNode plan = Desk.json(plan(grid, grid.replace(old, now.replace(';', '\n')), "--json")
                        .succeeded())
                .at("/grids/0");

        assertThat(plan.get("changed").asBoolean()).isTrue();
        assertThat(plan.get("daemons").findValuesAsText("action")).allMatch("restart"::equals);
        assertThat(String.join(" ", new TreeSet<>(plan.get("daemons").findValuesAsText("daemon"))))
                .isEqualTo(daemons);
    }

    @Test
    void aMisspeltStorageKeyIsToldWhatItWouldLose() {
        assertThat(plan(GRID, GRID.replace("dfs.data.dir:", "dfs.data.dirs:"))
                        .exitedWith(1)
                        .err())
                .contains("error[volatile-storage]", "/data/1, /data/2", "--allow storage-dropped");
    }

    @Test
    void anotherWayToWriteTheSameGridIsNoChange() {
        String retyped = GRID.replace("/data/1, /data/2", "/data/2,/data/1")
                .replace("dfs.data.dir", "dfs.datanode.data.dir")
                .replace("hadoopVersion: 3\n", "");

        assertThat(plan(GRID, retyped, "--exit-code").succeeded().out()).isEqualTo("Grid red: no changes.\n");
    }

    @Test
    void anEditThatNoHostSeesIsStillAChange() {
        assertThat(plan(GRID, GRID + "description: spare\n", "--exit-code")
                        .exitedWith(3)
                        .out())
                .contains(
                        "No host or client gets anything new",
                        "+ description: spare",
                        "Running daemons are not affected");
    }

    @Test
    void hostsThatComeAndGoGainAndLoseRolesAndNoMasterRestarts() {
        assertThat(plan(GRID, GRID.replace("node[1-9]", "node[2-11]")).out())
                .contains(
                        "On node1:\n  - role DataNode\n\n", "On node[10-11] (2 hosts):\n  + role DataNode", "+ node10")
                .containsPattern("start +datanode +on node\\[10-11]")
                .containsPattern("stop +datanode +on node1\n")
                .doesNotContain("restart");
    }

    @Test
    void aValueThatHoldsTheHostsNameIsShownForAnyHost() {
        assertThat(plan(GRID + "my.key: node1\n", GRID + "my.key: ${griddir.hostname}\n")
                        .out())
                .contains("my.key: node1 -> ${griddir.hostname}")
                .doesNotContain("node9");
    }

    @Test
    void anotherTuningPolicyRestartsTheWorkers() {
        assertThat(plan(YARN + "hadoopTuning: balanced\n", YARN + "hadoopTuning: balanced\nhadoopReservedMemory: 4g\n")
                        .out())
                .contains("-> decided on the host by balanced tuning with 4096 MB reserved")
                .containsPattern("restart +nodemanager")
                .doesNotContainPattern("restart +datanode");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /data/1, /data/2 | /data/1 | storage-dropped]: on node[1-9], the datanode drops the storage dir /data/2.
            /srv/name2 | /srv/Name2 | storage-dropped]: on master, the namenode drops the storage dir /srv/name2.
            hostname: master | hostname: other | namenode-moved]: on master, the NameNode moves to other.
            dfs.replication: 3 | fs.defaultFS: hdfs://master:9000 | namenode-moved]: on master, the NameNode's address moves
            node[1-9] | node[1-7] | datanodes-removed]: on node[8-9], 2 DataNodes
            node[1-9] | node[1-6] | blocks-lost]: on node[7-9], 3 DataNodes
            hadoopVersion: 3 | hadoopVersion: 2 | version-changed]: the grid goes from Hadoop 3 to Hadoop 2
            """)
    void riskyChangesAreWarnedOf(String old, String now, String warning) {
        assertThat(plan(GRID, GRID.replace(old, now)).out()).contains("WARNING[" + warning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/data/1, /data/2, /data/3", "[SSD]file:///data/1/, /data/2", "/data/*"})
    void dirsThatAreKeptUnderAnotherSpellingAreNotDropped(String dirs) {
        assertThat(plan(GRID, GRID.replace("/data/1, /data/2", dirs))
                        .succeeded()
                        .out())
                .doesNotContain("WARNING");
    }

    @Test
    void aHostThatMovesToAnotherRackIsWarnedOfAndANewOneIsNot() {
        String racks =
                "\ndn: cn=r1,clusterName=red\nhadoopRack: /r1\nhostname: %s\n\ndn: cn=r2,clusterName=red\nhadoopRack: /r2\nhostname: %s\n";

        assertThat(plan(
                                GRID + racks.formatted("node[1-5]", "node[6-9]"),
                                GRID.replace("[1-9]", "[1-10]") + racks.formatted("node[1-4]", "node[5-10]"))
                        .out())
                .contains("On node5:\n  ~ rack /r1 -> /r2", "WARNING[rack-moved]: on node5, ");
    }

    @Test
    void filesShowTheirChangedLinesButNeitherSecretsNorControlCharacters() {
        assertThat(plan(withFile("a=1\nb=2\n"), withFile("a=1\nb=\u001b[31m\n")).out())
                .contains("      - b=2\n      + b=\\x1b[31m\n")
                .doesNotContain("a=1");
        assertThat(plan(withFile("<name>ssl.keystore.password</name>\n<value>hunter2</value>\n"), withFile("none"))
                        .out())
                .contains("~ file notes.txt")
                .doesNotContain("hunter2");
    }

    @Test
    void jsonHasTheSamePlanAndTheCheckEvenWhenThatFails() {
        JsonNode plan = Desk.json(plan(GRID, GRID.replace("/data/1, /data/2", "/data/1"), "--json"))
                .at("/grids/0");

        assertThat(plan.at("/hosts/0/hosts").asText()).isEqualTo("node[1-9]");
        assertThat(plan.at("/hosts/0/changes/0/old").asText()).isEqualTo("/data/1,/data/2");
        assertThat(plan.at("/daemons/0/daemon").asText()).isEqualTo("datanode");
        assertThat(plan.at("/warnings/0/kind").asText()).isEqualTo("storage-dropped");
        assertThat(Desk.json(plan(GRID, GRID + "hadoopPriority: high\n", "--json")
                                .exitedWith(1))
                        .at("/check/errors")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void hostsThatDifferOnlyInRackOrEntryAreResolvedOnce() {
        String own = IntStream.rangeClosed(1, 50)
                .mapToObj(number ->
                        "\ndn: cn=h%d,clusterName=red\nobjectClass: hadoopDataNode\nhostname: h%d\nhadoopRack: /r%d\n"
                                .formatted(number, number, number))
                .collect(joining());
        Grid grid = Ldif.grid(GRID + own);

        assertThat(Cohort.all(Optional.of(grid), grid))
                .extracting(cohort -> cohort.hosts().size())
                .containsExactlyInAnyOrder(1, 9, 50);
    }

    private static String withFile(String text) {
        return GRID + "\ndn: cn=notes.txt,clusterName=red\nobjectClass: hadoopConfigFile\nhadoopFileContent:: "
                + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\n";
    }

    private Run plan(String before, String after, Object... options) {
        Stream<Object> files = Stream.of(
                "plan",
                Scratch.write(folder.resolve("after.ldif"), after),
                "--ldif",
                Scratch.write(folder.resolve("before.ldif"), before));
        return Run.griddir(Stream.concat(files, Stream.of(options)).toArray());
    }
}
