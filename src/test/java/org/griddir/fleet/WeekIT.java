package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.griddir.ldap.read.Directory;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.HadoopHome;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.RackMarks;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.Operator;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/** An operator's week, as docs/operations.md tells it, on real Hadoop 3 daemons and real OpenLDAP. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WeekIT {
    private static final String TEXT = "to be or not to be\n";
    private static final String QUEUES = "yarn.scheduler.capacity.root.queues: default";

    private String ldif = """
            dn: clusterName=red
            dfs.replication: 2
            dfs.namenode.decommission.interval: 1

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode, hadoopResourceManager
            hostname: @1
            yarn.scheduler.capacity.root.queues: default

            dn: cn=compute,clusterName=red
            objectClass: hadoopDataNode, hadoopNodeManager
            hostname: @2
            hadoopRack: /east

            dn: cn=storage,clusterName=red
            objectClass: hadoopDataNode
            hostname: @3, @4
            hadoopRack: /west
            """;

    private LdapServer directory;
    private LiveGrid red;
    private Operator operator;
    private ServerProcess mastersWatch;
    private List<Long> masters;

    @BeforeAll
    void boot() {
        directory = LdapServer.Kind.OPENLDAP.start();
        red = new LiveGrid(HadoopVersion.THREE, directory, ldif);
        operator = new Operator(red);
        operator.apply(ldif);
        red.start();
        mastersWatch = red.host(1).watch();
        masters = mastersPids();
        Path words = Scratch.write(red.dir().resolve("words"), TEXT);
        Await.until(
                "all DataNodes have joined", () -> admin("dfsadmin", "-report").contains("Live datanodes (3)"));
        operator.griddir("fs", "-put", words, "red:/words").succeeded();
        operator.griddir("fs", "-cp", "red:/words", "red:/copy").succeeded();
    }

    @AfterEach
    void noMasterHasRestarted() {
        assertThat(mastersPids()).isEqualTo(masters);
    }

    @AfterAll
    void stop() {
        red.close();
        directory.close();
    }

    @Test
    @Order(1)
    void aNewQueueTakesAJobWithNoRestart() {
        Run applied = change(QUEUES, QUEUES + ",etl");

        assertThat(applied.out())
                .contains("default -> default,etl  [live]")
                .containsPattern("refresh +resourcemanager")
                .doesNotContain("restart");
        awaitWatch("resourcemanager: took the new queues");
        operator.griddir(
                        "job",
                        "-grid",
                        "red",
                        "-jar",
                        red.install().examplesJar(),
                        "wordcount",
                        "-Dmapreduce.job.queuename=etl",
                        "/words",
                        "/counts")
                .succeeded();
        assertThat(operator.griddir("fs", "-cat", "red:/counts/part-*").out())
                .isEqualTo("be\t2\nnot\t1\nor\t1\nto\t2\n");
        assertThat(operator.states().values()).containsOnly("current");
    }

    @Test
    @Order(2)
    void whatReconfigListsIsTakenLiveAndPlansKnowTheSameKeys() throws IOException {
        Map<Daemon, String> addresses = Map.of(
                HdfsDaemons.NAME_NODE,
                red.host(1).address() + ":8020",
                HdfsDaemons.DATA_NODE,
                red.host(2).address() + ":9867");
        List<String> rows = addresses.entrySet().stream()
                .flatMap(daemon -> admin(
                                "dfsadmin", "-reconfig", daemon.getKey().name(), daemon.getValue(), "properties")
                        .lines()
                        .filter(line -> line.matches("[\\w.-]+"))
                        .map(key -> daemon.getKey().name() + "\t" + key))
                .sorted()
                .toList();
        Files.write(Path.of("target/reconfigurable.tsv"), rows);
        long dataNode = red.host(2).pid("datanode");

        Run applied = change("hadoopRack: /east", "hadoopRack: /east\ndfs.datanode.balance.max.concurrent.moves: 7");

        assertThat(red.host(2).griddir("watch", "--once").succeeded().out())
                .contains("datanode: took the new settings");
        assertThat(admin("dfsadmin", "-reconfig", "datanode", addresses.get(HdfsDaemons.DATA_NODE), "status"))
                .contains("SUCCESS: Changed property dfs.datanode.balance.max.concurrent.moves");
        red.host(2).griddir("status").succeeded();
        assertThat(red.host(2).pid("datanode")).isEqualTo(dataNode);
        if (HadoopHome.at(red.install().home()).orElseThrow().release().startsWith("3.5.")) {
            assertThat(Files.readAllLines(Path.of("src/main/resources/org/griddir/service/hdfs/reconfigurable.tsv")))
                    .isEqualTo(rows);
            assertThat(applied.out()).contains("moves: 7  [live]");
        }
    }

    @Test
    @Order(3)
    void exactlyTheHostsOfAChangeAreStaleAndRollWhileAReaderReads() {
        assertThat(change("hadoopRack: /west", "hadoopRack: /west\ndfs.datanode.handler.count: 4")
                        .out())
                .contains("[restart]");
        assertThat(operator.states())
                .containsExactly(
                        entry(address(1), "current"),
                        entry(address(2), "current"),
                        entry(address(3), "stale"),
                        entry(address(4), "stale"));
        long untouched = red.host(2).pid("datanode");
        assertThat(operator.griddir("roll", "red", "--stale", "--dry-run")
                        .succeeded()
                        .out()
                        .lines())
                .containsExactly("1/2: datanode on " + address(3), "2/2: datanode on " + address(4));

        CompletableFuture<Run> roll = CompletableFuture.supplyAsync(
                () -> operator.griddir("roll", "red", "--stale"), task -> new Thread(task).start());
        do {
            assertThat(operator.griddir("fs", "-cat", "red:/words", "red:/copy", "red:/counts/part-*")
                            .succeeded()
                            .out())
                    .startsWith(TEXT + TEXT);
        } while (!roll.isDone());

        roll.join().succeeded();
        assertThat(operator.states().values()).containsOnly("current");
        assertThat(red.host(2).pid("datanode")).isEqualTo(untouched);
    }

    @Test
    @Order(4)
    void aHostThatBootsBeforeTheMasterKnowsItJoinsInItsRack() {
        mastersWatch.close();
        change("hostname: @3, @4", "hostname: @3, @4, @5");

        red.host(5).griddir("boot").succeeded();
        Path question = red.host(1)
                .stateDir()
                .resolve("run")
                .resolve(System.getProperty("user.name"))
                .resolve(RackMarks.FOLDER)
                .resolve(address(5));
        Await.until("the NameNode has asked for its rack", () -> Files.exists(question));
        mastersWatch = red.host(1).watch();

        Await.until("it has joined", () -> admin("dfsadmin", "-printTopology").contains(address(5)));
        assertThat(admin("dfsadmin", "-printTopology"))
                .containsPattern("(?s)Rack: /west.*" + address(5))
                .doesNotContain("default-rack");
    }

    @Test
    @Order(5)
    void aDecommissionedHostTakesNoBlockWithIt() {
        assertThat(operator.griddir("decommission", "red", address(3), address(4), address(5))
                        .exitedWith(1)
                        .err())
                .contains("too few for a replication factor of 2");

        assertThat(operator.griddir("decommission", "red", address(3), address(4))
                        .succeeded()
                        .out())
                .contains("decommissioned");

        red.host(3).griddir("stop").succeeded();
        red.host(4).griddir("stop").succeeded();
        assertThat(admin("fsck", "/"))
                .contains("is HEALTHY")
                .containsPattern("Missing blocks:\\s+0")
                .containsPattern("Under-replicated blocks:\\s+0");
        assertThat(operator.griddir("decommission", "red", address(3))
                        .succeeded()
                        .out())
                .doesNotContain("revision");
    }

    @Test
    @Order(6)
    void aRemovedQueueIsStoppedAndDrainedFirst() {
        ServerProcess job = new ServerProcess(
                red.dir().resolve("job.log"),
                operator.variables(),
                List.of(
                        "bootstrap/griddir",
                        "job",
                        "-grid",
                        "red",
                        "-jar",
                        red.install().examplesJar(),
                        "wordcount",
                        "-Dmapreduce.job.queuename=etl",
                        "-Dmapreduce.map.java.opts=-Xmx128m -XX:+UnlockDiagnosticVMOptions -XX:+PauseAtStartup -XX:PauseAtStartupFile="
                                + red.dir() + "/pause",
                        "/words",
                        "/drained"));
        job.await("its task has started", () -> Files.exists(red.dir().resolve("pause")));

        change(QUEUES + ",etl", QUEUES);

        awaitWatch("to be removed when their jobs have ended: root.etl");
        assertThat(operator.run("yarn", "queue", "-status", "etl").out()).containsPattern("State : (STOPPED|DRAINING)");
        red.host(1).griddir("status").succeeded();
        Scratch.delete(red.dir().resolve("pause"));
        Await.until("the job is done", () -> job.log().contains("completed successfully"));
        Await.until(
                "the queue is gone",
                () -> !operator.run("mapred", "queue", "-list")
                        .succeeded()
                        .out()
                        .contains("etl"));
    }

    @Test
    @Order(7)
    void aRollbackReachesTheMasterLive() {
        operator.griddir("rollback", "red", currentRevision() - 1, "--yes").succeeded();

        Await.until(
                "the queue is back",
                () -> operator.run("yarn", "queue", "-status", "etl").out().contains("State : RUNNING"));
        assertThat(operator.griddir("show", "red", "--live").succeeded().out())
                .containsPattern("current +3 hosts")
                .contains("decommissioned");
        assertThat(operator.griddir("canary", "red").succeeded().out())
                .matches("(ok +[\\d.]+ s  (write|read|job on master|remove)\n){4}");
        assertThat(operator.griddir("fs", "-ls", "red:/tmp").out()).doesNotContain("canary");
    }

    private long currentRevision() {
        return new Directory(directory.settings(directory.reader()))
                .whole("red")
                .revision()
                .orElseThrow();
    }

    private Run change(String from, String to) {
        assertThat(ldif).contains(from);
        ldif = ldif.replace(from, to);
        return operator.apply(ldif);
    }

    private void awaitWatch(String line) {
        mastersWatch.await("the watch says " + line, () -> mastersWatch.log().contains(line));
    }

    private String admin(Object... words) {
        return red.host(1)
                .griddir(Stream.concat(Stream.of("admin", "namenode", "--"), Stream.of(words))
                        .toArray())
                .succeeded()
                .out();
    }

    private List<Long> mastersPids() {
        return List.of(red.host(1).pid("namenode"), red.host(1).pid("resourcemanager"));
    }

    private String address(int host) {
        return red.host(host).address();
    }
}
