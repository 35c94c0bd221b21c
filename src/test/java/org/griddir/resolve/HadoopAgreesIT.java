package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.griddir.cli.Main;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.HadoopInstall;
import org.griddir.testing.Run;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hadoop's own classes read what hosts render. Both run in JVMs whose only name service is a hosts file of the test's. */
class HadoopAgreesIT {
    private static final String HOSTS = """
            127.0.0.1 localhost
            127.0.0.10 master.example.test master
            127.0.0.11 node1.example.test node1
            127.0.0.12 node2.other.test node2
            127.0.0.14 node3.example.test node3
            127.0.0.13 stranger.example.test stranger
            """;
    private static final String SHORT_NAMES = """
            hadoopVersion: 3
            hadoopAdmitListedOnly: TRUE
            hadoop.security.authentication: kerberos

            masters NameNode ResourceManager HistoryServer
            hostname: master
            dfs.namenode.kerberos.principal: nn/_HOST@EXAMPLE.TEST
            yarn.resourcemanager.principal: rm/_HOST@EXAMPLE.TEST
            mapreduce.jobhistory.principal: jhs/_HOST@EXAMPLE.TEST

            workers DataNode NodeManager
            hostname: node[1-3]""";
    private static final String EXCLUDED = """

            dn: cn=excluded,ou=state,clusterName=red
            objectClass: hadoopExcludeList
            hadoopExcludedHost: node3
            """;
    private static final String FEDERATION = """
            hadoopVersion: 3

            a NameNode
            hostname: master
            hadoopNameservice: a

            b NameNode
            hostname: stranger
            hadoopNameservice: b

            first SecondaryNameNode
            hostname: node1
            dfs.nameservice.id: a

            second SecondaryNameNode
            hostname: node2""";
    private static final String RACKED_PAIR = """
            hadoopVersion: 3
            yarn.http.policy: HTTPS_ONLY
            yarn.resourcemanager.ha.enabled: true

            pair ResourceManager
            hostname: master,stranger

            workers NodeManager
            hostname: 127.0.0.21,127.0.0.22,127.0.0.1

            one
            hostname: 127.0.0.21
            hadoopRack: /one

            two
            hostname: 127.0.0.22
            hadoopRack: /two""";

    private static List<String> answers;

    @BeforeAll
    static void ask(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("hosts"), HOSTS + "127.0.0.1 " + Files.readString(Path.of("/proc/sys/kernel/hostname")));
        render(folder, SHORT_NAMES, "master", "master");
        render(folder, SHORT_NAMES, "node1", "node1");
        render(folder, FEDERATION, "node1", "secondary-node1");
        render(folder, FEDERATION, "node2", "secondary-node2");
        render(folder, RACKED_PAIR, "127.0.0.21", "127.0.0.21");
        String jars = HadoopInstall.of(HadoopVersion.THREE).jars().stream()
                .map(Path::toString)
                .collect(Collectors.joining(":"));
        answers = java(folder, jars, "src/test/resources/org/griddir/resolve/AskHadoop.java", folder)
                .out()
                .lines()
                .toList();
    }

    @Test
    void theResourceManagerAdmitsWorkersThatAreListedByShortNames() {
        assertThat(answers)
                .contains(
                        "admits node1.example.test: true",
                        "admits node2.other.test: true",
                        "admits stranger.example.test: false");
    }

    @Test
    void theResourceManagerShutsOutAWorkerThatIsExcludedByItsShortName() {
        assertThat(answers).contains("admits node3.example.test: false");
    }

    @Test
    void mastersWithShortNamesLogInAsTheirPeersExpect() {
        for (String user : List.of("nn", "rm", "jhs")) {
            String principal = user + "/master.example.test@EXAMPLE.TEST";
            assertThat(answers).contains("logs in as " + principal + ", expected as " + principal);
        }
    }

    @Test
    void anApplicationMasterKnowsTheRacks() {
        assertThat(answers)
                .contains("rack of 127.0.0.21: /one", "rack of 127.0.0.22: /two", "rack of 127.0.0.1: /default-rack");
    }

    @Test
    void eachSecondaryNameNodeCheckpointsItsOwnNameNode() {
        assertThat(answers).contains("node1 checkpoints master", "node2 checkpoints stranger");
    }

    @Test
    void anApplicationMasterFindsThePairsHttpsAddresses() {
        assertThat(answers).contains("web addresses master:8090,stranger:8090");
    }

    private static void render(Path folder, String grid, String host, String name) throws IOException {
        Path ldif = Files.writeString(folder.resolve("grid.ldif"), Resolved.ldif(grid) + EXCLUDED);
        java(
                folder,
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "render",
                "--ldif",
                ldif,
                "--host",
                host,
                "--out",
                folder.resolve(name));
    }

    private static Run java(Path folder, String classPath, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djdk.net.hosts.file=" + folder.resolve("hosts"),
                "-cp",
                classPath));
        command.addAll(List.of(arguments));
        Map<String, String> variables = Map.of(
                "GRIDDIR_STATE_DIR", folder.resolve("state").toString(),
                "GRIDDIR_LOCAL_DIR", folder.resolve("local").toString());
        return Run.program(variables, command.toArray()).succeeded();
    }
}
