package org.griddir.confdir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.testing.Folders.modeOf;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.stampsIn;
import static org.griddir.testing.Folders.visibleIn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.testing.Needs;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfDirTest {
    @TempDir
    Path temp;

    private final List<String> notes = Collections.synchronizedList(new ArrayList<>());
    private Path conf;
    private ConfDir confDir;

    @BeforeEach
    void place() {
        conf = temp.resolve("etc/conf");
        confDir = new ConfDir(conf, notes::add);
    }

    static ConfigFile file(String name, String text, int mode) {
        return new ConfigFile(name, Bytes.of(text), Access.of(mode), new Origin.File(Place.of(name)));
    }

    static ConfDirContents contents(String... namesAndTexts) {
        return new ConfDirContents(
                Stream.of(namesAndTexts)
                        .map(pair -> pair.split("=", 2))
                        .map(pair -> file(pair[0], pair[1], 0644))
                        .toList(),
                Map.of());
    }

    @Test
    void aNewGenerationAddsChangesAndRemovesFilesInARealDirectory() {
        confDir.install(contents("a=1", "b=1"));
        assertThat(confDir.install(contents("b=2", "c=2"))).isTrue();

        assertThat(visibleIn(conf)).isEqualTo(Map.of("b", "2", "c", "2"));
        assertThat(conf.toFile().list()).containsExactlyInAnyOrder(".griddir", "b", "c");
        assertThat(Files.isSymbolicLink(conf)).isFalse();
        assertThat(conf.resolve("b")).isSymbolicLink();
    }

    @Test
    void unchangedContentTouchesNothing() {
        ConfDirContents contents =
                new ConfDirContents(List.of(file("a", "1", 0640)), Map.of("own", temp.resolve("mine")));
        confDir.install(contents);
        List<String> before = stampsIn(temp);

        assertThat(confDir.install(contents)).isFalse();
        assertThat(stampsIn(temp)).isEqualTo(before);
    }

    @Test
    void linksLeadToTheUsersOwnFilesWhichOutliveThem() {
        Path own = put(temp.resolve("profiles/a.sh"), "mine");
        confDir.install(new ConfDirContents(List.of(), Map.of("shellprofile.d", own.getParent())));
        assertThat(conf.resolve("shellprofile.d/a.sh")).hasContent("mine");

        confDir.install(contents("a=1"));
        confDir.delete();
        assertThat(conf).doesNotExist();
        assertThat(own).hasContent("mine");
    }

    @Test
    void oldGenerationsArePruned() {
        IntStream.range(0, 10).forEach(round -> confDir.install(contents("a=" + round)));

        assertThat(conf.resolve(".griddir").toFile().list())
                .containsExactlyInAnyOrder("current", "lock", "v1-8", "v1-9", "v1-10");
    }

    @Test
    void aFileWhoseModeWasTightenedDoesNotStayReadableInAnOldGeneration() {
        confDir.install(new ConfDirContents(List.of(file("secret", "s", 0644)), Map.of()));
        confDir.install(new ConfDirContents(List.of(file("secret", "s", 0600)), Map.of()));

        assertThat(modeOf(conf.resolve("secret"))).isEqualTo("rw-------");
        assertThat(conf.resolve(".griddir/v1-1/secret")).doesNotExist();
    }

    @Test
    void editsAndRemovalsAreRepaired() throws IOException {
        confDir.install(contents("a=1", "b=1"));
        Files.writeString(conf.resolve("a"), "edited through the link");
        assertThat(confDir.install(contents("a=1", "b=1"))).isTrue();
        Files.delete(conf.resolve("b"));
        assertThat(confDir.install(contents("a=1", "b=1"))).isTrue();

        assertThat(visibleIn(conf)).isEqualTo(Map.of("a", "1", "b", "1"));
    }

    @Test
    void aFilePutThereByHandIsNeverLost() throws IOException {
        confDir.install(contents("a=1"));
        Files.delete(conf.resolve("a"));
        put(conf.resolve("a"), "as sed -i leaves it");
        put(conf.resolve("notes"), "mine");
        confDir.install(contents("a=1"));

        assertThat(visibleIn(conf)).isEqualTo(Map.of("a", "1", "notes", "mine"));
        assertThat(conf.resolve(".griddir/edits/a")).hasContent("as sed -i leaves it");
        assertThat(notes).singleElement().asString().contains(".griddir/edits/a");
    }

    @Test
    void aLinkPlantedInTheConfDirIsNotWrittenThrough() throws IOException {
        Path victim = put(temp.resolve("victim"), "untouched");
        confDir.install(contents("a=1"));
        Files.createSymbolicLink(conf.resolve("b"), victim);
        Files.createSymbolicLink(conf.resolve(".griddir/v1-2"), temp);
        confDir.install(contents("a=1", "b=2"));

        assertThat(visibleIn(temp)).isEqualTo(Map.of("victim", "untouched"));
        assertThat(conf.resolve("b")).hasContent("2");
    }

    @Test
    void aForeignFolderOrLinkIsRefusedAndKept() throws IOException {
        put(conf.resolve("core-site.xml"), "theirs");
        Path empty = Files.createDirectory(temp.resolve("empty"));
        Path link = Files.createSymbolicLink(temp.resolve("link"), empty);
        List<String> before = stampsIn(temp);

        for (Path foreign : List.of(conf, link)) {
            ConfDir theirs = new ConfDir(foreign, notes::add);
            assertThatThrownBy(() -> theirs.install(contents("a=1")))
                    .hasMessageContainingAll(foreign.toString(), "--adopt");
            theirs.delete();
        }
        assertThat(stampsIn(temp)).isEqualTo(before);
        assertThat(new ConfDir(empty, notes::add).install(contents("a=1"))).isTrue();
    }

    @Test
    void aHiddenFolderThatIsALinkIsNotGriddirs() throws IOException {
        Files.createDirectories(conf);
        Files.createSymbolicLink(conf.resolve(".griddir"), temp);

        assertThatThrownBy(() -> confDir.install(contents("a=1"))).hasMessageContaining("did not make");
    }

    @Test
    void rootDoesNotWriteWhereAnotherUserSteersTheLinks() throws IOException {
        Needs.root("to give a folder away");
        confDir.install(contents("a=1"));
        Files.setAttribute(conf.resolve(".griddir"), "unix:uid", 65534);

        assertThatThrownBy(() -> confDir.install(contents("a=2"))).hasMessageContaining("Run griddir as that user");
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        confDir.install(contents("a=1"));
        Files.delete(conf.resolve(".griddir/current"));
        Files.createSymbolicLink(conf.resolve(".griddir/current"), Path.of("v2-1"));

        assertThatThrownBy(() -> confDir.install(contents("a=2"))).hasMessageContaining("this version of griddir");
    }

    @Test
    void concurrentInstallsNeverHideAFileFromAReader() {
        confDir.install(contents("a=0", "b=0"));
        CompletableFuture<?>[] writers = IntStream.range(1, 5)
                .mapToObj(writer -> CompletableFuture.runAsync(
                        () -> IntStream.range(0, 10)
                                .forEach(round -> confDir.install(contents("a=" + writer, "b=" + writer))),
                        task -> new Thread(task).start()))
                .toArray(CompletableFuture[]::new);
        CompletableFuture<Void> all = CompletableFuture.allOf(writers);
        while (!all.isDone()) {
            assertThat(Scratch.read(conf.resolve("a"))).matches("[0-4]");
        }
        all.join();

        assertThat(conf.resolve("a")).hasSameTextualContentAs(conf.resolve("b"));
    }

    @Test
    void adoptingKeepsTheOldFolderWholeAndNeverOverwritesABackup() {
        put(conf.resolve("a"), "theirs");
        put(conf.resolve("sub/b"), "theirs too");
        put(temp.resolve("etc/conf.before-griddir/a"), "an earlier backup");

        assertThat(confDir.adopt(contents("a=1"))).isTrue();
        assertThat(confDir.adopt(contents("a=1"))).isFalse();

        assertThat(visibleIn(conf)).isEqualTo(Map.of("a", "1"));
        assertThat(temp.resolve("etc/conf.before-griddir.2/sub/b")).hasContent("theirs too");
        assertThat(temp.resolve("etc").toFile().list())
                .containsExactlyInAnyOrder("conf", "conf.before-griddir", "conf.before-griddir.2");
    }

    @Test
    void adoptingALinkLeavesItsTargetToTheDaemonsThatStillReadIt() throws IOException {
        Path theirs = put(temp.resolve("etc/conf.cluster/a"), "theirs");
        Files.createSymbolicLink(conf, Path.of("conf.cluster"));
        confDir.adopt(contents("a=1"));

        assertThat(Files.isSymbolicLink(conf)).isFalse();
        assertThat(theirs).hasContent("theirs");
        assertThat(temp.resolve("etc/conf.before-griddir/a")).hasContent("theirs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rack.py                | <value>CONF/rack.py</value>
            rack.py                | <value>rack.py</value>
            keys/nn.keytab         | <value>file://CONF/keys/nn.keytab</value>
            keys                   | <value>CONF/keys/</value>
            jaas.conf              | export OPTS="-Dlogin.config=${HADOOP_CONF_DIR}/jaas.conf"
            container-executor.cfg | nothing
            """)
    void adoptingIsRefusedWhereANamedFileWouldGoMissing(String name, String mention) {
        put(conf.resolve(name.equals("keys") ? "keys/x" : name), "needed");
        List<String> before = stampsIn(temp);

        assertThatThrownBy(() -> confDir.adopt(contents("settings=" + mention.replace("CONF/", conf + "/"))))
                .hasMessageContainingAll(name + ", which", "local dir");
        assertThat(stampsIn(temp)).isEqualTo(before);
    }

    @Test
    void adoptingGoesAheadWhereNamedFilesStayAndOthersAreOnlyMentioned() {
        put(conf.resolve("keys/nn.keytab"), "old");
        put(conf.resolve("rack.py"), "old");
        put(conf.resolve("masters"), "old");
        Path keys = put(temp.resolve("local/keys/nn.keytab"), "new").getParent();
        String settings = "%s/keys/nn.keytab\n# %s/masters\n/opt/rack.py\n%s/rack.py.new".formatted(conf, conf, conf);

        confDir.adopt(new ConfDirContents(List.of(file("settings", settings, 0644)), Map.of("keys", keys)));
        assertThat(conf.resolve("keys/nn.keytab")).hasContent("new");
    }
}
