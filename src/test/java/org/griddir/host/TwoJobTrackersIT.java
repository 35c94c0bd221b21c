package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Operator;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The third grid of HADOOP-5670, from Apache Directory Server, on real Hadoop 1 daemons. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("live")
@Tag("host")
class TwoJobTrackersIT {
    private static final Map<String, Integer> HOSTS = Map.of("masternn", 1, "jt1", 2, "jt2", 3, "node1", 4, "node4", 5);

    private LdapServer directory;
    private LiveGrid red;
    private Operator user;

    @BeforeAll
    void boot() {
        directory = LdapServer.Kind.APACHE_DS.start();
        red = new LiveGrid(
                        HadoopVersion.ONE,
                        directory,
                        onThisMachine(Scratch.read(Path.of("ldif-examples/two-jobtrackers.ldif"))))
                .start();
        user = new Operator(red);
        user.griddir("fs", "-put", Scratch.write(red.dir().resolve("words"), "to be or not to be\n"), "red:/words")
                .succeeded();
    }

    @AfterAll
    void stop() {
        red.close();
        directory.close();
    }

    @ParameterizedTest
    @CsvSource({"2, 4, 4, 4", "3, 5, 8, 4"})
    void eachJobTrackerHasItsOwnTaskTrackersWithTheirOwnSlots(int master, int worker, int maps, int reduces) {
        Await.until("its worker has joined", () -> summaryAt(master).contains("\"nodes\":1"));

        assertThat(summaryAt(master)).contains("\"map_slots\":" + maps, "\"reduce_slots\":" + reduces);
        assertThat(red.host(master)
                        .run("hadoop", "job", "-list-active-trackers")
                        .succeeded()
                        .out()
                        .lines())
                .singleElement()
                .asString()
                .startsWith("tracker_" + red.host(worker).address());
    }

    @Test
    void wordcountGivesTheRightCounts() {
        user.griddir(
                        "job",
                        "-grid",
                        "red",
                        "-jt",
                        "jt1",
                        "-jar",
                        red.install().examplesJar(),
                        "wordcount",
                        "/words",
                        "/counts")
                .succeeded();

        assertThat(user.griddir("fs", "-cat", "red:/counts/part-*").out()).isEqualTo("be\t2\nnot\t1\nor\t1\nto\t2\n");
    }

    @Test
    void aSecondBootChangesNothing() throws IOException {
        LiveHost worker = red.host(4);
        Path generation = worker.confDir().resolve("core-site.xml").toRealPath();
        long pid = worker.pid("datanode");

        assertThat(worker.griddir("boot").succeeded().out().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("already running"));

        assertThat(worker.pid("datanode")).isEqualTo(pid);
        assertThat(worker.confDir().resolve("core-site.xml").toRealPath()).isEqualTo(generation);
    }

    /** The JobTracker's own account of itself. */
    private String summaryAt(int master) {
        return Scratch.unchecked(() -> {
            URI beans = URI.create("http://" + red.host(master).address()
                    + ":50030/jmx?qry=Hadoop:service=JobTracker,name=JobTrackerInfo");
            try (InputStream in = beans.toURL().openStream()) {
                return new ObjectMapper()
                        .readTree(in)
                        .at("/beans/0/SummaryJson")
                        .asText();
            }
        });
    }

    /** With one worker for each JobTracker, folders in the test's own, and the FIFO scheduler. */
    private static String onThisMachine(String example) {
        String text = example.replaceAll(
                        "(?m)^(#|hostname: node[2356]|hadoopVersion|hadoop-tmp-dir|dfs-replication|.*du-reserved|.*taskScheduler).*\n",
                        "")
                .replaceAll("(?m)^(\\S+-dir: )/(nn|hdfs|mr)", "$1\\${griddir.conf.dir}-$2")
                .replaceAll("masternn:", "@1:");
        for (Map.Entry<String, Integer> host : HOSTS.entrySet()) {
            text = text.replace("hostname: " + host.getKey() + "\n", "hostname: @" + host.getValue() + "\n");
        }
        return text.stripLeading();
    }
}
