package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Operator;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** Joining, retiring and live changes on real Hadoop 1 daemons, whose workers end when their master turns them away. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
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

    private LdapServer directory;
    private LiveGrid red;
    private Operator operator;
    private LiveHost master;

    @BeforeAll
    void boot() {
        directory = LdapServer.Kind.SERVE.start();
        red = new LiveGrid(HadoopVersion.ONE, directory, GRID.formatted("default", "@2")).start();
        operator = new Operator(red);
        master = red.host(1);
        operator.griddir("fs", "-put", Scratch.write(red.dir().resolve("words"), "to be\n"), "red:/words")
                .succeeded();
    }

    @AfterAll
    void stop() {
        red.close();
        directory.close();
    }

    @Test
    @Order(1)
    void aWorkerThatIsTurnedAwayKnocksUntilItsMastersHaveHeard() {
        operator.apply(GRID.formatted("default,etl", "@2, @3"));
        ServerProcess boot = new ServerProcess(
                red.dir().resolve("boot.log"),
                Map.of(),
                List.of(red.host(3).dir().resolve("griddir"), "boot"));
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
        assertThat(report()).containsPattern(red.host(3).address() + ":50010\nRack: /east");
        assertThat(operator.run("hadoop", "queue", "-list").out()).contains("Queue Name : etl");
        assertThat(operator.states().values()).containsOnly("current");
    }

    @Test
    @Order(2)
    void aHostRetiresWithItsBlocksCopiedAndComesBack() {
        String first = red.host(2).address();

        operator.griddir("decommission", "red", first).succeeded();

        assertThat(operator.griddir("decommission", "red", first, "--remote-shell", "false")
                        .succeeded()
                        .out())
                .as("run again, with only the Hadoop at the desk")
                .contains("decommissioned");

        red.host(2).griddir("stop").succeeded();
        assertThat(operator.griddir("fs", "-cat", "red:/words").succeeded().out())
                .isEqualTo("to be\n");
        assertThat(operator.run("hadoop", "job", "-list-active-trackers").out())
                .contains(red.host(3).address())
                .doesNotContain(first);
        operator.griddir("canary", "red").succeeded();

        assertThat(operator.griddir("decommission", "red", first, "--undo")
                        .succeeded()
                        .out())
                .contains("back in service");
        assertThat(report()).contains("Datanodes available: 2").doesNotContain("Decommissioned");
    }

    @Test
    @Order(3)
    void aRemovedQueueTakesARestartOfTheJobTrackerWhichMustBeNamed() {
        assertThat(operator.apply(GRID.formatted("default", "@2, @3")).out()).containsPattern("restart +jobtracker");

        assertThat(operator.griddir("roll", "red", "--stale").succeeded().err())
                .contains("only with --role jobtracker");
        assertThat(operator.states()).containsEntry(master.address(), "stale");
        operator.griddir("roll", "red", "--stale", "--role", "jobtracker").succeeded();
        assertThat(operator.states()).containsEntry(master.address(), "current");
    }

    @Test
    @Order(4)
    void theCanaryFailsWhereUsersWould() {
        master.griddir("admin", "namenode", "--", "dfsadmin", "-safemode", "enter")
                .succeeded();

        assertThat(operator.griddir("canary", "red", "--json").exitedWith(1).out())
                .contains("\"ok\" : false", "safe mode");
    }

    private String report() {
        return master.griddir("admin", "namenode", "--", "dfsadmin", "-report")
                .succeeded()
                .out();
    }
}
