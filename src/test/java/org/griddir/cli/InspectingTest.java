package org.griddir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** explain, show and hosts. docs/inspecting.md has their usual output, which {@code ExamplesInDocsTest} runs. */
class InspectingTest {
    private static final String GRID = """
            dn: clusterName=red
            description: Colours \u009b31m
            hadoopTuning: balanced
            dfs.block.size: 128m
            db.password: hunter2
            hadoopProperty: dfs.cluster.administrators= admins
            hadoopEnv: HADOOP_OPTS=-Dssl.password=hunter2

            dn: cn=nn,clusterName=red
            objectClass: hadoopNameNode, hadoopResourceManager
            hostname: nn[1-2].test
            ha.zookeeper.quorum: zk.test

            dn: cn=journals,clusterName=red
            objectClass: hadoopJournalNode
            hostname: j[1-3].test

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode, hadoopNodeManager
            hostname: n[1-10].test
            db.password: hunter3
            hadoopEnv: HADOOP_OPTS=$HADOOP_OPTS -ea

            dn: cn=health.sh,cn=workers,clusterName=red
            hadoopFileContent: hunter2
            hadoopFileMode: 755

            dn: cn=rack1,clusterName=red
            hostname: n[9-10].test, j1.test
            hadoopRack: /dc1/r1
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dfs.block.size                       | dfs.blocksize = 134217728
            hdfs-site.xml:dfs.blocksize          | from grid red, dfs-block-size (
            hdfs-site.xml                        | dfs.nameservices = red
            dfs.cluster.administrators           | = " admins"
            db.password                          | overrides <hidden> from grid red
            HADOOP_OPTS                          | after -Dssl.password=<hidden> from grid red
            health.sh                            | health.sh: 7 bytes, mode 0755
            dfs.replication                      | is not set on n1.test. Hadoop 3 defaults to 3
            yarn.nodemanager.resource.memory-mb  | = decided on the host
            """)
    void explainAnswersForAKeyInAnySpellingAVariableOrAFile(String key, String answer) throws IOException {
        assertThat(run(GRID, "explain", "N1.test", key).succeeded().out()).contains(answer);
    }

    @Test
    void onTheHostItselfExplainSeesItsHardwareAndLocalDir() throws IOException {
        Path local = Files.createDirectory(folder.resolve("local"));
        Files.writeString(
                local.resolve("hdfs-site.xml"),
                "<configuration><property><name>dfs.blocksize</name><value>1g</value></property></configuration>");

        String out = run(
                        GRID + "hadoopReservedMemory: 0\n",
                        "explain",
                        "n9.test",
                        "--host",
                        "n9.test",
                        "--local-dir",
                        local.toString())
                .succeeded()
                .out();

        assertThat(out)
                .containsPattern("yarn.nodemanager.resource.memory-mb = \\d+\n")
                .containsSubsequence("dfs.blocksize = 1g", "from local file " + local, "overrides 134217728");
    }

    @ParameterizedTest
    @ValueSource(strings = {"explain n1.test", "explain n1.test --json", "show", "show --json"})
    void noReportShowsASecret(String command) throws IOException {
        assertThat(run(GRID, command.split(" ")).succeeded().out())
                .contains("red")
                .doesNotContain("hunter");
    }

    @Test
    void storedTextCannotSteerTheTerminal() throws IOException {
        assertThat(run(GRID, "show").succeeded().out()).contains("Colours \\x9b31m");
    }

    @Test
    void explainShowsWhatItCanOfAHostThatCannotBeResolved() throws IOException {
        Run run = run(GRID + "a.b: 1\n\ndn: cn=odd,clusterName=red\nhostname: n9.test\na.b: 2", "explain", "n9.test")
                .exitedWith(1);

        assertThat(run.err()).contains("error[groups-disagree]");
        assertThat(run.out()).contains("dfs.blocksize = 134217728");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explain n1                       | 5 | Did you mean "n1.test"?
            explain n1.test dfs.blocksise    | 1 | Did you mean "dfs.blocksize"?
            explain n1.test dfs.replicaton   | 1 | Did you mean "dfs.replication"?
            explain                          | 2 | HOST
            show rde                         | 4 | Did you mean "red"?
            hosts red --role datanod         | 2 | Did you mean "datanode"?
            hosts red --rack /dc1/r2         | 1 | Did you mean "/dc1/r1"?
            """)
    void aSlipGetsTheNearestName(String command, int exitCode, String message) throws IOException {
        Run run = run(GRID, command.split(" ")).exitedWith(exitCode);

        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hosts RED --role NameNode                       | nn1.test nn2.test
            hosts --role hadoopJournalNode,namenode --fold  | j[1-3].test,nn[1-2].test
            hosts red --rack dc1/r1/                        | j1.test n9.test n10.test
            hosts red --rack /dc1 --role datanode           | n9.test n10.test
            hosts red --rack /default-rack --role journalnode | j2.test j3.test
            hosts red --role jobtracker                     | ''
            """)
    void hostsPicksByRoleAndRack(String command, String hosts) throws IOException {
        assertThat(String.join(
                        " ",
                        run(GRID, command.split(" ")).succeeded().out().lines().toList()))
                .isEqualTo(hosts);
    }

    @Test
    void showGivesEachMasterOfAPairItsOwnPorts() throws IOException {
        String grid =
                GRID.replace("ha.zookeeper", "dfs.namenode.rpc-address.red.nn2-test: nn2.test:9000\nha.zookeeper");
        JsonNode masters = new ObjectMapper()
                .readTree(run(grid, "show", "--json").succeeded().out())
                .at("/grids/0/masters");

        assertThat(masters.at("/0/ports")).extracting(JsonNode::asInt).containsExactly(8020, 9870, 8019);
        assertThat(masters.at("/1/ports")).extracting(JsonNode::asInt).containsExactly(9000, 9870, 8019);
    }

    @Test
    void withNoNameShowTakesEveryGridAndHostsAsksForOne() throws IOException {
        String two = GRID + "\ndn: clusterName=green";

        assertThat(run(two, "show").succeeded().out())
                .containsSubsequence("green: Hadoop 3, 0 hosts", "red: Hadoop 3, 15 hosts");
        assertThat(run(two, "show", "--grid", "green").succeeded().out()).doesNotContain("red");
        assertThat(run(two, "hosts").exitedWith(2).err()).contains("green, red");
    }

    private Run run(String ldif, String... command) throws IOException {
        Path file = Files.writeString(folder.resolve("grid.ldif"), ldif);
        return Run.griddir(
                Stream.concat(Stream.of(command), Stream.of("--ldif", file)).toArray());
    }
}
