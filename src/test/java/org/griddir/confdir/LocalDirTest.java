package org.griddir.confdir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.testing.Folders.chmod;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Setting;
import org.griddir.resolve.LocalLayer;
import org.griddir.testing.Needs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalDirTest {
    @TempDir
    Path temp;

    private final List<String> notes = new ArrayList<>();
    private Path local;

    @BeforeEach
    void makeLocalDir() throws IOException {
        local = chmod(Files.createDirectory(temp.resolve("local")), "rwxr-xr-x");
    }

    private LocalDir read() {
        return LocalDir.read(local, temp.resolve("conf"), HadoopVersion.THREE, notes::add);
    }

    private int modeOfProperties() {
        return read().layer().xmlFiles().get(0).access().mode();
    }

    @Test
    void hadoopsXmlGivesPropertiesAndAllElseIsTakenWhole() {
        put(local.resolve("core-site.xml"), xml("a=1", "!b=2"));
        put(local.resolve("logback.xml"), "<configuration><property name='a' value='1'/><root/></configuration>");
        put(local.resolve("nn.keytab"), new byte[] {5, 2, 0, -1}, "r--------");
        put(local.resolve("keys/a.jks"), "k");
        put(local.resolve(".core-site.xml.swp"), "litter");
        put(local.resolve("core-site.xml~"), "litter");

        LocalDir dir = read();
        LocalLayer.XmlFile core = dir.layer().xmlFiles().get(0);
        assertThat(core.properties()).extracting(Setting::key).containsExactly("a", "b");
        assertThat(core.finalKeys()).containsExactly("b");
        assertThat(dir.layer().files()).extracting(ConfigFile::name).containsExactly("logback.xml", "nn.keytab");
        assertThat(dir.layer().files().get(1).access().mode()).isEqualTo(0400);
        assertThat(dir.folders()).containsOnlyKeys("keys");
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "rw-r--r--, rwxr-xr-x, 644",
        "rw-r--r--, rwx--x--x, 644",
        "rw-r-----, rwxr-xr-x, 640",
        "rw-r--r--, rwxr-x---, 640",
        "rw-r-----, rwxr-x---, 640",
        "rw-r--r--, rwx------, 600",
        "rw-rw-rw-, rwx------, 600",
        "rw-r-----, rwxr-----, 600",
        "rw-r--r--, rwx---r-x, 600"
    })
    void aPropertyGetsNoReaderThatItsFolderKeptOut(String file, String folder, String expected) {
        chmod(put(local.resolve("core-site.xml"), xml("a=1")), file);
        chmod(local, folder);

        assertThat(Integer.toOctalString(modeOfProperties())).isEqualTo(expected);
    }

    @Test
    void theFoldersAboveALinksTargetCount() throws IOException {
        Path real = put(temp.resolve("vault/deep/core.xml"), xml("a=1"));
        chmod(temp.resolve("vault"), "rwx------");
        Files.createSymbolicLink(local.resolve("core-site.xml"), real);

        assertThat(modeOfProperties()).isEqualTo(0600);
        assertThat(notes).singleElement().asString().contains("core-site.xml gets mode 0600");
    }

    @Test
    void anIncludedFilesModeCounts() {
        Path secrets = chmod(put(temp.resolve("secrets.xml"), xml("password=x")), "rw-r-----");
        put(local.resolve("core-site.xml"), "<configuration><include href='" + secrets + "'/></configuration>");

        assertThat(modeOfProperties()).isEqualTo(0640);
    }

    @Test
    void aFolderOfAnotherGroupLetsOnlyThatGroupRead() throws IOException {
        Needs.root("to give a folder away");
        Path file = put(local.resolve("core-site.xml"), xml("a=1"));
        Files.setAttribute(chmod(local, "rwxr-x---"), "unix:gid", 4242);
        assertThat(read().layer().xmlFiles().get(0).access())
                .isEqualTo(new Access(0640, Optional.of(new Access.Owner(0, 4242))));

        chmod(file, "rw-r-----");
        assertThat(modeOfProperties()).isEqualTo(0600);
    }

    @Test
    void aWholeFileKeepsItsOwnerAndModeButNoSetIdBit() throws IOException {
        Needs.root("to give a file away");
        Path file = put(local.resolve("tool"), "x");
        Files.setAttribute(file, "unix:uid", 4242);
        Files.setAttribute(file, "unix:gid", 4343);
        Files.setAttribute(file, "unix:mode", 06750);
        new ConfDir(temp.resolve("conf"), notes::add)
                .install(new ConfDirContents(read().layer().files(), Map.of()));

        assertThat(Files.readAttributes(temp.resolve("conf/tool"), "unix:uid,gid,mode"))
                .isEqualTo(Map.of("uid", 4242, "gid", 4343, "mode", 0100750));
    }

    @Test
    void aSecretThatIsMissingStopsTheRender() throws IOException {
        Files.createSymbolicLink(local.resolve("nn.keytab"), temp.resolve("not-mounted"));

        assertThatThrownBy(this::read).isInstanceOf(Failure.class).hasMessageContaining("nn.keytab");
    }

    @Test
    void noLocalDirIsAnEmptyOne() throws IOException {
        Files.delete(local);

        assertThat(read().layer()).isEqualTo(LocalLayer.EMPTY);
    }
}
