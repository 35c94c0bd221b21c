package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Await;
import org.griddir.testing.HadoopConfiguration;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Operator;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A Hadoop 1 grid that was set up and started by hand moves in, and is then tuned. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("live")
@Tag("host")
class MovingInIT {
    private static final List<String> DAEMONS = List.of("namenode", "datanode", "jobtracker", "tasktracker");

    private LdapServer directory;
    private LiveGrid grid;
    private LiveHost host;
    private Path ldif;
    private List<Long> pids;
    private Run adoption;
    private List<Long> pidsAfterAdoption;
    private Run statusAfterAdoption;

    @BeforeAll
    void setUpByHandAndMoveIn() throws IOException {
        directory = LdapServer.Kind.SERVE.start();
        grid = new LiveGrid(
                HadoopVersion.ONE,
                directory,
                "dn: clusterName=red\n\ndn: cn=none,clusterName=red\nobjectClass: hadoopNodeGroup\nhostname: @1\n");
        host = grid.host(1);
        Scratch.delete(host.localDir());
        Path conf = Files.createDirectories(host.confDir());
        String at = host.address();
        put(
                conf.resolve("core-site.xml"),
                xml(
                        "fs.default.name=hdfs://" + at + ":8020",
                        "hadoop.tmp.dir=" + host.dir() + "/data",
                        "slave.host.name=" + at));
        put(
                conf.resolve("hdfs-site.xml"),
                xml(
                        "dfs.replication=1",
                        "dfs.http.address=" + at + ":50070",
                        "dfs.datanode.address=127.0.0.1:0",
                        "dfs.datanode.ipc.address=127.0.0.1:0",
                        "dfs.datanode.http.address=" + at + ":0"));
        put(
                conf.resolve("mapred-site.xml"),
                xml(
                        "mapred.job.tracker=" + at + ":9001",
                        "mapred.job.tracker.http.address=" + at + ":50030",
                        "mapred.task.tracker.http.address=" + at + ":0",
                        "mapreduce.tasktracker.outofband.heartbeat=true"));
        put(conf.resolve("slaves"), at + "\n");
        put(
                conf.resolve("hadoop-env.sh"),
                "export JAVA_HOME=%s HADOOP_OPTS='%s'\nexport HADOOP_LOG_DIR=%s/logs HADOOP_PID_DIR=%s/pids\n"
                        .formatted(System.getProperty("java.home"), grid.jvmOptions(), host.dir(), host.dir()));
        host.run("hadoop", "namenode", "-format").succeeded();
        DAEMONS.forEach(daemon -> host.run("hadoop-daemon.sh", "start", daemon).succeeded());
        Await.until(
                "the DataNode has joined",
                () -> host.run("hadoop", "dfsadmin", "-report").out().contains("Datanodes available: 1"));
        host.run("hadoop", "fs", "-put", conf.resolve("slaves"), "/words").succeeded();
        moveIn();
    }

    private void moveIn() throws IOException {
        try (Stream<Path> files = Files.list(host.dir().resolve("pids"))) {
            pids = files.map(file -> Long.parseLong(Scratch.read(file).strip())).toList();
        }
        ldif = Scratch.write(
                grid.dir().resolve("red.ldif"),
                Run.griddir("import", "--grid", "red", host.address() + "=" + host.confDir())
                        .succeeded()
                        .out());
        Run.griddir(directory.asWriter(), "apply", "--yes", ldif).succeeded();
        host.griddir("render", "--diff", host.confDir()).succeeded();

        adoption = host.griddir("boot", "--adopt").succeeded();
        pidsAfterAdoption = DAEMONS.stream().map(host::pid).toList();
        statusAfterAdoption = host.griddir("status");
    }

    @AfterAll
    void stop() {
        grid.close();
        directory.close();
    }

    @Test
    void noDaemonRestarts() {
        assertThat(adoption.out().lines()).hasSize(4).allMatch(line -> line.contains("already running"));

        assertThat(pidsAfterAdoption).containsExactlyInAnyOrderElementsOf(pids);
        statusAfterAdoption.succeeded();
        assertThat(host.run("hadoop", "fs", "-cat", "/words").succeeded().out()).isEqualTo(host.address() + "\n");
    }

    @Test
    void aTaskGetsItsHostsTunedHeapWhateverTheJobAsksFor() {
        Scratch.write(
                ldif,
                Scratch.read(ldif)
                        .replace("hadoopVersion: 1", "hadoopVersion: 1\nhadoopTuning: balanced\nio.sort.mb: 10"));
        Run.griddir(directory.asWriter(), "apply", "--yes", ldif).succeeded();
        host.griddir("restart", "--stale", "tasktracker").succeeded();
        String heap = HadoopConfiguration.ofFiles(
                        HadoopVersion.ONE, host.confDir().resolve("mapred-site.xml"))
                .raw("mapred.child.java.opts")
                .orElseThrow();

        CompletableFuture<Run> job = CompletableFuture.supplyAsync(() -> new Operator(grid)
                .griddir(
                        "job",
                        "-grid",
                        "red",
                        "-jar",
                        grid.install().examplesJar(),
                        "wordcount",
                        "-Dmapred.child.java.opts=-Xmx77m",
                        "/words",
                        "/counts"));
        Set<String> seen = new TreeSet<>();
        Await.until("the job is done", () -> {
            ProcessHandle.of(host.pid("tasktracker"))
                    .orElseThrow()
                    .descendants()
                    .flatMap(LiveGrid::argumentsOf)
                    .filter(argument -> argument.startsWith("-Xmx"))
                    .forEach(seen::add);
            return job.isDone();
        });

        job.join().succeeded();
        assertThat(heap).matches("-Xmx\\d+m");
        assertThat(seen).containsExactly(heap);
    }
}
