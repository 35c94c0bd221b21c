package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;

/**
 * A Hadoop 2 grid. One master has Bigtop's layout, and the other was started by hand from a conf dir that is a link, as
 * with {@code alternatives}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("live")
@Tag("host")
class HadoopTwoIT {
    private static final String GRID = """
            dn: clusterName=red

            dn: cn=nn,clusterName=red
            objectClass: hadoopNameNode,hadoopHistoryServer
            hostname: @1

            dn: cn=workers,clusterName=red
            objectClass: hadoopDataNode,hadoopNodeManager
            hostname: @2
            yarn.nodemanager.recovery.enabled: true
            yarn.nodemanager.recovery.supervised: true

            dn: cn=rm,clusterName=red
            objectClass: hadoopResourceManager
            hostname: @3
            """;

    private LdapServer directory;
    private LiveGrid grid;
    private LiveHost worker;
    private LiveHost adopted;
    private Map<String, String> onBigtop;

    @BeforeAll
    void boot() {
        directory = LdapServer.Kind.SERVE.start();
        grid = new LiveGrid(HadoopVersion.TWO, directory, GRID);
        worker = grid.host(2);
        adopted = grid.host(3);
        onBigtop = grid.host(1).variables();
        onBigtop.put(
                "GRIDDIR_HADOOP_HOME",
                grid.install().asBigtopIn(grid.dir().resolve("lib")).toString());
        onBigtop.put("XDG_CACHE_HOME", grid.dir().resolve("cache").toString());

        startByHandFromALink();
        Run.griddir(onBigtop, "format").succeeded();
        Run.griddir(onBigtop, "boot").succeeded();
        adopted.griddir("boot", "--adopt").succeeded();
        worker.griddir("boot").succeeded();
    }

    @AfterAll
    void stop() {
        grid.close();
        directory.close();
    }

    @Test
    @Order(1)
    void aNodeManagerWithRecoveryStartsOnAFixedPort() {
        assertThat(worker.status("nodemanager").get("ports")).anyMatch(port -> port.asInt() == 8041);
    }

    @Test
    @Order(2)
    void wordcountGivesTheRightCounts() {
        Path words = Scratch.write(grid.dir().resolve("words"), "to be or not to be\n");
        Run.griddir(onBigtop, "exec", "red", "--", "hdfs", "dfs", "-put", words, "/words")
                .succeeded();

        Run.griddir(onBigtop, "job", "-grid", "red", "-jar", grid.install().examplesJar(), "wordcount", "/words", "/n")
                .succeeded();

        assertThat(worker.run("hdfs", "dfs", "-cat", "/n/part-*").succeeded().out())
                .isEqualTo("be\t2\nnot\t1\nor\t1\nto\t2\n");
    }

    @Test
    @Order(3)
    void aDaemonThatStartedFromALinkGetsANewQueueByARestart() {
        Path changed = grid.file(GRID + "yarn.scheduler.capacity.root.queues: default,etl\n");

        Run restart = adopted.griddir("restart", "--stale", "--ldif", changed).succeeded();

        assertThat(restart.out()).contains("resourcemanager: started").doesNotContain("took the new");
        assertThat(adopted.griddir("admin", "resourcemanager", "--", "queue", "-status", "etl")
                        .succeeded()
                        .out())
                .contains("Queue Name : etl");
    }

    private void startByHandFromALink() {
        adopted.griddir("render").succeeded();
        Run.program(
                        Map.of(),
                        "sh",
                        "-ec",
                        "cd \"$0\"; mkdir conf.site; cp -rL conf/* conf.site; rm -rf conf state; ln -s conf.site conf",
                        adopted.dir())
                .succeeded();
        Path script = grid.install().home().resolve("sbin/yarn-daemon.sh");
        Run.program(Map.of(), script, "--config", adopted.confDir(), "start", "resourcemanager")
                .succeeded();
    }
}
