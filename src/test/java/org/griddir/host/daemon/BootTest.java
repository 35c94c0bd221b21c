package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.os.ProcFiles;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BootTest {
    private final FakeHost host = new FakeHost();

    @AfterEach
    void endDaemons() {
        host.close();
    }

    @Test
    void aDaemonIsStartedOnceAndStopped() throws IOException {
        host.griddir("status").exitedWith(3);

        assertThat(host.reading("boot").succeeded().out()).startsWith("datanode: started (pid ");
        List<Long> started = host.jvms();
        assertThat(host.reading("boot").succeeded().out()).startsWith("datanode: already running");

        assertThat(host.jvms()).hasSize(1).isEqualTo(started);
        JsonNode status = new ObjectMapper()
                .readTree(host.griddir("status", "--json").succeeded().out());
        assertThat(status.get("grid").asText()).isEqualTo("red");
        assertThat(status.at("/daemons/0/pid").asLong()).isEqualTo(started.get(0));
        assertThat(status.at("/daemons/0/user").asText()).isEqualTo(FakeHost.USER);
        assertThat(status.at("/daemons/0/ports")).hasSize(3);

        assertThat(host.griddir("stop").succeeded().out()).isEqualTo("datanode: stopped\n");
        assertThat(host.jvms()).isEmpty();
        assertThat(host.griddir("status").exitedWith(3).out()).isEqualTo("datanode  stopped\n");
        host.griddir("stop").succeeded();
    }

    @Test
    void onlyTheDaemonThatReadsAChangedKeyIsStaleAndRestarted() {
        host.describe("hadoopDataNode,hadoopJournalNode").reading("boot").succeeded();
        List<Long> before = host.jvms();

        host.describe("hadoopDataNode,hadoopJournalNode", "dfs.datanode.handler.count: 7")
                .reading("render")
                .succeeded();

        assertThat(host.griddir("status").exitedWith(3).out())
                .containsPattern("journalnode +running")
                .containsPattern("datanode +stale .* changed: hdfs-site.xml:dfs.datanode.handler.count\n");
        assertThat(host.reading("boot").succeeded().out()).contains("older settings");
        assertThat(host.jvms()).isEqualTo(before);
        assertThat(host.reading("restart", "--stale").succeeded().out())
                .contains("datanode: started")
                .doesNotContain("journalnode");
        host.griddir("status").succeeded();
        assertThat(host.reading("restart", "--stale").succeeded().out()).isEmpty();
    }

    @Test
    void aDaemonWhoseRoleIsLostRunsOnUntilItIsStopped() {
        host.reading("boot").succeeded();

        assertThat(host.describe("hadoopNodeGroup").reading("boot").succeeded().err())
                .contains("griddir stop datanode");

        assertThat(host.griddir("status").exitedWith(3).out()).containsPattern("datanode +stale .* not a role");
        host.sh("rm -r conf");
        host.griddir("stop").succeeded();
        assertThat(host.jvms()).isEmpty();
    }

    @Test
    void restartStopsNothingWithoutAGoodAnswer() {
        host.reading("boot").succeeded();
        List<Long> before = host.jvms();

        host.reading("restart", "--host", "127.0.0.2").exitedWith(2);
        host.variables.put("GRIDDIR_HOST", "127.0.0.2");
        host.reading("restart").exitedWith(5);
        host.variables.put("GRIDDIR_HOST", "127.0.0.1");
        host.griddir("restart", "--url", deadDirectory()).exitedWith(4);
        host.reading("restart", "--hadoop-home", host.dir).exitedWith(1);
        host.describe("hadoopDataNode,hadoopTaskTracker").reading("restart").exitedWith(1);

        assertThat(host.jvms()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"dies, Incompatible namespaceIDs", "is turned away, denied communication"})
    void aDaemonThatDiesShowsTheEndOfItsLog(String fate, String cause) {
        Run boot = host.describe("hadoopDataNode", "hadoopEnv: FAKE=" + fate)
                .reading("boot")
                .exitedWith(1);

        assertThat(boot.err())
                .contains(".out ends:", cause, "could not start: datanode")
                .doesNotContain("\tat ", "\u001b");
    }

    @Test
    void oneDaemonsFailureDoesNotKeepTheNextDown() {
        host.sh("mkdir disks; touch disks/journal");

        Run boot = host.describe("hadoopDataNode,hadoopJournalNode")
                .reading("boot")
                .exitedWith(1);

        assertThat(boot.err()).contains("disks/journal is not a folder");
        assertThat(boot.out()).contains("datanode: started");
    }

    @Test
    void argumentsReachTheOneDaemonUnchanged() {
        host.reading("boot", "datanode", "--", "-rollback", "a b", "$(id)").succeeded();

        assertThat(ProcFiles.commandLine(host.jvms().get(0))).endsWith("-rollback", "a b", "$(id)");
        assertThat(host.reading("boot", "datanode", "--", "-rollback")
                        .exitedWith(1)
                        .err())
                .contains("griddir stop datanode");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            datanod                       | 2 | Did you mean "datanode"?
            namenode                      | 1 | Its daemons are: datanode
            -- -upgrade                   | 2 | name the one daemon
            namenode -- -FORMAT           | 2 | only griddir format
            namenode -- -bootstrapStandby | 2 | only griddir format
            --wait -1                     | 2 | seconds
            --storage-roots data          | 2 | absolute paths
            """)
    void aMistakenRequestWritesNoConfDir(String arguments, int exitCode, String message) {
        assertThat(host.reading("boot", (Object[]) arguments.split(" "))
                        .exitedWith(exitCode)
                        .err())
                .contains(message);
        assertThat(host.dir.resolve("conf")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            namenode -- -recover -force       | namenode -recover -force
            namenode -- -FINALIZE             | in a terminal
            namenode -- -upgradeOnly          | in a terminal
            namenode -- -rollback -upgrade    | takes no other argument
            secondarynamenode -- -checkpoint  | in a terminal
            secondarynamenode -- --format     | only griddir format
            """)
    void anArgumentWithWhichADaemonWouldAskOrExitIsRefused(String arguments, String message) {
        host.describe("hadoopNameNode,hadoopSecondaryNameNode");

        assertThat(host.reading("restart", (Object[]) arguments.split(" "))
                        .exitedWith(2)
                        .err())
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"boot", "format", "restart"})
    void aHadoopOfAnotherVersionIsRefused(String command) {
        host.describe("hadoopNameNode,hadoopJobTracker");

        assertThat(host.reading(command).exitedWith(1).err()).contains("runs Hadoop 1", "holds Hadoop 3.5.0");
        assertThat(host.dir.resolve("conf")).doesNotExist();
    }

    @Test
    void anUnformattedNameNodeNamesFormatAndStartsNothing() {
        Run boot =
                host.describe("hadoopNameNode,hadoopDataNode").reading("boot").exitedWith(1);

        assertThat(boot.err()).contains("griddir format");
        assertThat(host.jvms()).isEmpty();
        assertThat(host.dir.resolve("disks")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/.hidden", "b/current", "edits/lost+found"})
    void formatRefusesWhenAnyNameDirHoldsAnything(String held) {
        host.describe(
                "hadoopNameNode",
                "dfs.namenode.name.dir: DIR/disks/a,DIR/disks/b",
                "dfs.namenode.edits.dir: file://DIR/disks/edits");
        host.sh("mkdir -p disks/$1", held);

        assertThat(host.reading("format").exitedWith(1).err())
                .contains(host.dir.resolve("disks/" + held).getParent() + " is not empty");
    }

    @Test
    void formatRefusesANameDirThatItCannotFindAndAHostThatIsNoNameNode() {
        assertThat(host.reading("format").exitedWith(1).err()).contains("is not a NameNode");
        host.describe("hadoopNameNode", "hadoopProperty: dfs.namenode.name.dir=${somewhere}/name");

        assertThat(host.reading("format").exitedWith(1).err()).contains("${somewhere}/name", "absolute path");
    }

    @Test
    void aDryRunSaysWhatItWouldDoAndWritesNothing() {
        Run run = host.describe("hadoopNameNode,hadoopDataNode")
                .reading("boot", "--dry-run")
                .succeeded();

        assertThat(run.out())
                .contains(
                        "datanode: would create " + host.dir + "/disks/tmp/dfs/data with mode 0700",
                        "would start as " + FakeHost.USER + ": hdfs --config " + host.dir
                                + "/conf --daemon start datanode");
        assertThat(run.err()).contains("griddir format");
        assertThat(Stream.of("conf", "state", "disks").map(host.dir::resolve)).noneMatch(Files::exists);
    }

    @Test
    void bootWaitsForADirectoryThatComesUpLate() {
        int port = Scratch.freePort();
        String url = "ldap://127.0.0.1:" + port + "/" + LdapServer.BASE;
        assertThat(host.griddir("boot", "--url", url, "--wait", 1).exitedWith(4).err())
                .contains("Trying again");

        try (ServerProcess boot = new ServerProcess(
                host.dir.resolve("boot.log"),
                host.variables,
                ServerProcess.griddir("boot", "--url", url, "--wait", 600))) {
            boot.await("it has failed once", () -> boot.log().contains("Trying again"));
            try (ServerProcess serve = new ServerProcess(
                    host.dir.resolve("serve.log"),
                    Map.of(),
                    ServerProcess.griddir("serve", "--listen", "127.0.0.1:" + port, host.ldif()))) {
                serve.awaitPort(port);
                Await.until("the daemon is up", () -> boot.log().contains("datanode: started"));
            }
        }

        host.griddir("stop").succeeded();
        assertThat(host.griddir("boot", "--url", url).succeeded().out()).contains("datanode: started");
    }

    private static String deadDirectory() {
        return "ldap://127.0.0.1:" + Scratch.freePort() + "/" + LdapServer.BASE;
    }
}
