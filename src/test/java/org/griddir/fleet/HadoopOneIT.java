package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Operator;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Joining, retiring and live changes on real Hadoop 1 daemons, whose workers end when their master turns them away. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("live")
@Tag("fleet")
class HadoopOneIT {
    private static final String GRID = """
            dn: clusterName=red
            hadoopAdmitListedOnly: TRUE
            dfs.namenode.decommission.interval: 1
            dfs.replication: 1
            dfs.replication.interval: 1

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode, hadoopJobTracker
            hostname: @1
            mapred.queue.names: %s

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode, hadoopTaskTracker
            hostname: %s
            hadoopRack: /east
            """;

    private final List<String> queues = new ArrayList<>(List.of("default", "old"));
    private final List<String> workers = new ArrayList<>(List.of("@2", "@3"));
    private LdapServer directory;
    private LiveGrid red;
    private Operator operator;
    private LiveHost master;

    @BeforeAll
    void boot() {
        directory = LdapServer.Kind.SERVE.start();
        red = new LiveGrid(HadoopVersion.ONE, directory, ldif()).start();
        operator = new Operator(red);
        master = red.host(1);
    }

    @AfterAll
    void stop() {
        red.close();
        directory.close();
    }

    @Test
    void aWorkerThatIsTurnedAwayRetriesUntilItsMastersAdmitIt() {
        queues.add("etl");
        workers.add("@4");
        operator.apply(ldif());
        ServerProcess boot = new ServerProcess(
                red.dir().resolve("boot.log"),
                Map.of(),
                List.of(red.host(4).dir().resolve("griddir"), "boot"));
        boot.await(
                "both are turned away",
                () -> Stream.of("datanode", "tasktracker")
                        .allMatch(name -> boot.log().contains(name + ": its master does not admit")));

        assertThat(master.griddir("watch", "--once").succeeded().out())
                .contains(
                        "namenode: took the new host lists",
                        "jobtracker: took the new host lists",
                        "jobtracker: took the new queues");

        assertThat(boot.exitCode()).as(boot.log()).isZero();
        assertThat(report()).containsPattern(red.host(4).address() + ":50010\nRack: /east");
        assertThat(operator.run("hadoop", "queue", "-list").out()).contains("Queue Name : etl");
        assertThat(operator.states().values()).containsOnly("current");
    }

    @Test
    void aHostRetiresWithItsBlocksCopiedAndComesBack() {
        String first = red.host(2).address();
        Path words = Scratch.write(red.dir().resolve("words"), "to be\n");
        red.host(2).run("hadoop", "fs", "-put", words, "/words").succeeded();

        operator.griddir("decommission", "red", first).succeeded();

        assertThat(operator.griddir("decommission", "red", first, "--remote-shell", "false")
                        .succeeded()
                        .out())
                .as("run again, with only the Hadoop at the desk")
                .contains("decommissioned");

        red.host(2).griddir("stop").succeeded();
        assertThat(operator.griddir("fs", "-cat", "red:/words").succeeded().out())
                .isEqualTo("to be\n");
        Await.until("the other TaskTracker is active, and this one is not", () -> {
            String trackers =
                    operator.run("hadoop", "job", "-list-active-trackers").out();
            return trackers.contains(red.host(3).address()) && !trackers.contains(first);
        });
        operator.griddir("canary", "red").succeeded();

        assertThat(operator.griddir("decommission", "red", first, "--undo")
                        .succeeded()
                        .out())
                .contains("back in service");
        assertThat(report()).contains("Datanodes available: " + workers.size()).doesNotContain("Decommissioned");
    }

    @Test
    void aRemovedQueueTakesARestartOfTheJobTrackerWhichMustBeNamed() {
        queues.remove("old");
        assertThat(operator.apply(ldif()).out()).containsPattern("restart +jobtracker");

        assertThat(operator.griddir("roll", "red", "--stale").succeeded().err())
                .contains("only with --role jobtracker");
        assertThat(operator.states()).containsEntry(master.address(), "stale");
        operator.griddir("roll", "red", "--stale", "--role", "jobtracker").succeeded();
        assertThat(operator.states()).containsEntry(master.address(), "current");
    }

    @Test
    void theCanaryFailsWhereUsersWould() {
        master.griddir("admin", "namenode", "--", "dfsadmin", "-safemode", "enter")
                .succeeded();

        try {
            assertThat(operator.griddir("canary", "red", "--json").exitedWith(1).out())
                    .contains("\"ok\" : false", "safe mode");
        } finally {
            master.griddir("admin", "namenode", "--", "dfsadmin", "-safemode", "leave")
                    .succeeded();
        }
    }

    private String ldif() {
        return GRID.formatted(String.join(",", queues), String.join(", ", workers));
    }

    private String report() {
        return master.griddir("admin", "namenode", "--", "dfsadmin", "-report")
                .succeeded()
                .out();
    }
}
