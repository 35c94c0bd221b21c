package org.griddir.host.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.os.Mounts;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.hdfs.HdfsStorage;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.daemon.StorageKey;
import org.griddir.testing.Ldif;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
    @TempDir
    Path dir;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "/data/1/dfs, true", "/hdfs1, true", "/mnt/a, true", "/srv/hadoop, true", "/var/lib/hadoop-hdfs/name, true",
        "/var/log/hadoop, true", "/library/dfs, true", "/, false", "/etc/cron.d/x, false", "/root/.ssh, false",
        "/home/alice/x, false", "/usr/local/x, false", "/var/lib/dpkg/x, false", "/var/tmp/x, false", "/tmp/x, false",
        "/lib32, false", "/.autorelabel, false", "/data/../etc/x, false", "/run/x, false"
    })
    void theUsualRootsLeaveOutWhatIsTheSystems(Path path, boolean covered) {
        assertThat(new StorageRoots(new Settings(Map.of(), Map.of(), true)).cover(path))
                .isEqualTo(covered);
    }

    @ParameterizedTest
    @CsvSource({"/a/x, true", "/b/disk7/x, true", "/var/log/h, true", "/b/other, false", "/ab, false", "/data/x, false"
    })
    void theSettingReplacesThemAndTakesPatterns(Path path, boolean covered) {
        Settings settings = new Settings(Map.of("storage-roots", "/a/, /b/disk*  /var/{lib,log}/h"), Map.of(), true);

        assertThat(new StorageRoots(settings).cover(path)).isEqualTo(covered);
    }

    @Test
    void listsAreReadAsEachVersionReadsThem() {
        String list = "/a, [SSD]file:///b,file:/c,d,${x}/e";

        assertThat(StorageKey.locations(list, HadoopVersion.THREE).stream()
                        .flatMap(location -> location.path().stream()))
                .containsExactly(Path.of("/a"), Path.of("/b"), Path.of("/c"));
        assertThat(StorageKey.locations(list, HadoopVersion.ONE).stream().flatMap(location -> location.path().stream()))
                .containsExactly(Path.of("/a"));
    }

    @Test
    void dataDirsGetTheModeThatHadoopExpects() {
        prepare(HdfsDaemons.DATA_NODE, 3, "dfs.data.dir: DIR/three");
        prepare(HdfsDaemons.DATA_NODE, 1, "dfs.data.dir: DIR/one");
        prepare(HdfsDaemons.DATA_NODE, 3, "dfs.data.dir: DIR/set", "dfs.datanode.data.dir.perm: 750");

        assertThat(Run.program(Map.of(), "stat", "-c", "%a", dir + "/three", dir + "/one", dir + "/set")
                        .out())
                .isEqualTo("700\n755\n750\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"disk 2/dfs", "link/dfs"})
    void aNameNodeDoesNotStartWithADiskThatIsNotMounted(String path) throws IOException {
        Files.createSymbolicLink(dir.resolve("link"), Path.of("disk 2"));

        assertThatThrownBy(() -> prepare(HdfsDaemons.NAME_NODE, 3, "dfs.name.dir: DIR/disk1/dfs,DIR/" + path))
                .hasMessageContaining("disk 2, which is in fstab but not mounted");
        assertThat(dir.resolve("disk 2")).isEmptyDirectory();
    }

    @Test
    void aDataNodeStartsWithoutItOnlyIfFailedVolumesAreTolerated() {
        String dirs = "dfs.data.dir: DIR/disk1/dfs,DIR/disk 2/dfs";
        assertThatThrownBy(() -> prepare(HdfsDaemons.DATA_NODE, 3, dirs))
                .hasMessageContainingAll("not mounted", HdfsStorage.FAILED_VOLUMES);

        List<String> arguments = prepare(HdfsDaemons.DATA_NODE, 3, dirs, HdfsStorage.FAILED_VOLUMES + ": -1");

        assertThat(arguments)
                .containsExactly(
                        "-Ddfs.datanode.data.dir=" + dir + "/disk1/dfs", "-D" + HdfsStorage.FAILED_VOLUMES + "=0");
        assertThat(notes).singleElement().asString().contains("starts without", "not mounted");
        assertThat(dir.resolve("disk 2")).isEmptyDirectory();
    }

    @Test
    void hadoopOneIsNotStartedWhereItWouldMakeTheFolderItself() {
        assertThatThrownBy(() -> prepare(
                        HdfsDaemons.DATA_NODE,
                        1,
                        "dfs.data.dir: DIR/disk1/dfs,DIR/disk 2/dfs",
                        HdfsStorage.FAILED_VOLUMES + ": 1"))
                .hasMessageContaining("from writing in " + dir + "/disk 2");
    }

    @Test
    void rootFollowsNoLinkThatIsSwappedInAfterTheCheck() throws IOException {
        Needs.root("to give a folder to another user");
        Path system = Files.createDirectory(dir.resolve("system"));
        Path link = Files.createSymbolicLink(dir.resolve("link"), system);

        ProgramResult made = Folder.of(
                        link.resolve("new"), UnixUser.named("nobody").orElseThrow(), 0700)
                .makeAsRoot();

        assertThat(made.ending()).contains("leads through a link");
        assertThat(system).isEmptyDirectory();
    }

    private List<String> prepare(Daemon daemon, int version, String... lines) {
        Scratch.unchecked(() -> Files.createDirectories(dir.resolve("disk 2")));
        Path fstab = Scratch.write(dir.resolve("fstab"), """
                #/dev/sdb DIR/disk1 ext4 defaults 0 2
                UUID=1  /  ext4  defaults  0  1
                /swapfile none swap sw 0 0

                  /dev/sdc\tDIR/disk\\0402/ ext4 nofail 0 2
                """.replace("DIR", dir.toString()));
        Grid grid = Ldif.grid("""
                dn: clusterName=red
                objectClass: hadoopGlobalConfig
                hadoopVersion: %d

                dn: cn=here,clusterName=red
                objectClass: hadoopNameNode,hadoopDataNode
                hostname: here
                %s
                """.formatted(version, String.join("\n", lines).replace("DIR", dir.toString())));
        Configuration keys = Resolver.resolve(grid, "here", Machine.ELSEWHERE).configuration();
        Settings settings = new Settings(Map.of(), Map.of(), false);
        return new Storage(settings, keys, new Mounts(fstab), new Reporter(notes::add, notes::add))
                .prepare(daemon, UnixUser.self());
    }
}
