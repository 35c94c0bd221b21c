package org.griddir.service.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One real server from Debian's package, on a host that has no Hadoop. */
@Tag("live")
@Tag("host")
class OwnInstallIT {
    private static final Path HOME = Path.of("/usr/share/zookeeper");

    private final Path dir = Scratch.folder("zookeeper");
    private final int port = Scratch.freePort();

    @BeforeEach
    void describeTheGrid() {
        Needs.that(Files.exists(HOME.resolve("bin/zkServer.sh")), "needs Debian's package zookeeper");
        describe("");
    }

    @AfterEach
    void stopTheServer() {
        griddir("stop").succeeded();
        Scratch.delete(dir);
    }

    @Test
    void itBootsServesAndRestartsWhenItsSettingsChange() {
        assertThat(reading("boot").succeeded().out()).contains("zookeeper: started");

        assertThat(dir.resolve("data/myid")).hasContent("1");
        assertThat(griddir("admin", "zookeeper", "--", "srvr").succeeded().out())
                .contains("Mode: standalone");
        assertThat(griddir("status").succeeded().out()).endsWith("ports " + port + "\n");
        assertThat(reading("boot").succeeded().out()).contains("already running");
        assertThat(reading("doctor").out()).doesNotContain("error[");

        describe("hadoopProperty: zoo.cfg:maxClientCnxns=7");
        reading("render").succeeded();
        assertThat(griddir("status").exitedWith(3).out()).contains("stale", "zoo.cfg:maxClientCnxns");
        assertThat(reading("restart", "--stale").succeeded().out()).contains("stopped", "started");
    }

    @ParameterizedTest
    @CsvSource({"7, hadoopProperty: zoo.cfg:server.7=127.0.0.1:2888:3888", "seven, can read no id"})
    void anExistingIdIsNeverOverwritten(String id, String advice) throws IOException {
        Path myid = Scratch.write(Files.createDirectory(dir.resolve("data")).resolve("myid"), id);

        assertThat(reading("boot").exitedWith(1).err()).contains("never overwrites", advice);

        assertThat(myid).hasContent(id);
    }

    @Test
    void aLocalFileThatNamesAnotherDataDirIsNotOverridden() throws IOException {
        Scratch.write(Files.createDirectory(dir.resolve("local")).resolve("zoo.cfg"), "dataDir=/srv/zookeeper\n");

        assertThat(reading("boot").exitedWith(1).err()).contains("hadoopProperty: zoo.cfg:dataDir=");
        assertThat(dir.resolve("data")).doesNotExist();
    }

    private void describe(String line) {
        Scratch.write(dir.resolve("red.ldif"), """
                dn: clusterName=red
                hadoopVersion: 3

                dn: cn=quorum,clusterName=red
                objectClass: hadoopZooKeeper
                hostname: 127.0.0.1
                hadoopProperty: zoo.cfg:dataDir=%s/data
                hadoopProperty: zoo.cfg:clientPortAddress=127.0.0.1
                hadoopProperty: zoo.cfg:clientPort=%d
                %s
                """.formatted(dir, port, line));
    }

    private Run reading(Object... arguments) {
        return griddir(Stream.concat(Stream.of(arguments), Stream.of("--ldif", dir.resolve("red.ldif")))
                .toArray());
    }

    private Run griddir(Object... arguments) {
        return Run.griddir(
                Map.of(
                        "GRIDDIR_HOST",
                        "127.0.0.1",
                        "GRIDDIR_ZOOKEEPER_HOME",
                        HOME.toString(),
                        "GRIDDIR_CONF_DIR",
                        dir + "/conf",
                        "GRIDDIR_STATE_DIR",
                        dir + "/state",
                        "GRIDDIR_LOCAL_DIR",
                        dir + "/local",
                        "GRIDDIR_USER",
                        System.getProperty("user.name")),
                arguments);
    }
}
