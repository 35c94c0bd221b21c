package org.griddir.confdir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Grids;
import org.griddir.model.Membership;
import org.griddir.testing.Folders;
import org.griddir.testing.Ldif;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedCopyTest {
    private static final Grids RED = gridWith("red", "node1.example.com");
    private static final List<String> NAMES = List.of("node1.example.com", "node1");

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    /** A directory that gives no answer. */
    private record Broken(Failure failure) implements GridSource {
        @Override
        public Membership forHost(List<String> names, Optional<String> grid) {
            throw failure;
        }

        @Override
        public Grid forClient(String grid) {
            throw failure;
        }

        @Override
        public Grid whole(String grid) {
            throw failure;
        }

        @Override
        public List<String> gridNames() {
            throw failure;
        }
    }

    private static Grids gridWith(String name, String host) {
        return new Grids(List.of(Ldif.grid("""
                dn: clusterName=%1$s
                objectClass: hadoopGlobalConfig
                hadoopProperty: a.b= padded

                dn: cn=workers,clusterName=%1$s
                objectClass: hadoopDataNode
                hostname: %2$s
                """.formatted(name, host))));
    }

    private SavedCopy over(GridSource source) {
        return new SavedCopy(source, folder, notes::add);
    }

    private SavedCopy down() {
        return over(new Broken(Failure.unreadable("no server answers")));
    }

    private void keepHost(GridSource source, List<String> names, Optional<String> grid) {
        SavedCopy copy = over(source);
        copy.forHost(names, grid);
        copy.keep();
    }

    private Path hostFile() {
        return folder.resolve("host@node1.example.com@red.ldif");
    }

    @Test
    void theCopyStandsInAndSaysWhyAndHowOld() throws IOException {
        keepHost(RED, NAMES, Optional.empty());
        Files.setLastModifiedTime(hostFile(), FileTime.from(Instant.now().minus(Duration.ofHours(73))));
        SavedCopy copy = down();
        Membership saved = copy.forHost(NAMES, Optional.empty());
        copy.keep();

        assertThat(saved.host()).isEqualTo("node1.example.com");
        assertThat(saved.grid().declarations().properties().get(0).value()).isEqualTo(" padded");
        assertThat(copy.wasUsed()).isTrue();
        assertThat(String.join("\n", notes)).contains("no server answers", "3 days old");
        assertThat(Folders.modeOf(hostFile())).isEqualTo("rw-------");
    }

    @Test
    void itsAgeCountsFromTheLastGoodAnswerThoughThatWasTheSame() throws IOException {
        keepHost(RED, NAMES, Optional.empty());
        Files.setLastModifiedTime(hostFile(), FileTime.from(Instant.EPOCH));
        keepHost(RED, NAMES, Optional.empty());
        down().forHost(NAMES, Optional.empty());

        assertThat(notes.get(1)).doesNotContain("days");
    }

    @Test
    void anAnswerThatWasNotKeptIsNotSaved() {
        over(RED).forHost(NAMES, Optional.empty());

        assertThatThrownBy(() -> down().forHost(NAMES, Optional.empty())).hasMessage("no server answers");
    }

    @Test
    void aHostFindsItsCopyWhenDnsIsDownToo() {
        keepHost(RED, NAMES, Optional.empty());

        assertThat(down().forHost(List.of("node1"), Optional.empty()).host()).isEqualTo("node1.example.com");
    }

    @Test
    void neverTheCopyOfAnotherHostOrGrid() {
        keepHost(RED, NAMES, Optional.empty());

        assertThatThrownBy(() -> down().forHost(List.of("node2"), Optional.empty()))
                .hasMessage("no server answers");
        assertThatThrownBy(() -> down().forHost(NAMES, Optional.of("green"))).hasMessage("no server answers");
    }

    @Test
    void aHostThatWasTakenOutDoesNotComeBackInAnOutage() {
        keepHost(RED, NAMES, Optional.empty());
        assertThatThrownBy(() -> keepHost(gridWith("red", "other"), NAMES, Optional.empty()))
                .hasMessageContaining("lists this host");

        assertThatThrownBy(() -> down().forHost(NAMES, Optional.empty())).hasMessage("no server answers");
        assertThat(Path.of(hostFile() + ".unlisted")).exists();
    }

    @Test
    void aHostThatMovedComesBackInItsNewGrid() {
        keepHost(RED, NAMES, Optional.empty());
        keepHost(gridWith("green", "node1"), NAMES, Optional.empty());

        assertThat(down().forHost(NAMES, Optional.empty()).grid().name()).isEqualTo("green");
    }

    @Test
    void aHostInTwoGridsStillNeedsToChoose() {
        keepHost(RED, NAMES, Optional.of("red"));
        keepHost(gridWith("green", "node1.example.com"), NAMES, Optional.of("green"));

        assertThat(down().forHost(NAMES, Optional.of("RED")).grid().name()).isEqualTo("red");
        assertThatThrownBy(() -> down().forHost(NAMES, Optional.empty())).hasMessageContaining("--grid");
    }

    @Test
    void aMistakeInTheGridIsNotHiddenByTheCopy() {
        keepHost(RED, NAMES, Optional.empty());

        assertThatThrownBy(() -> over(new Broken(Failure.wrong("a bad value"))).forHost(NAMES, Optional.empty()))
                .hasMessage("a bad value");
    }

    @ParameterizedTest
    @CsvSource({
        "'# end', '', cut short",
        "format 1, format 2, this version",
        "hostname:, description:, its own host",
        "dn: cluster, cluster, error["
    })
    void aDamagedCopyIsNoCopy(String good, String bad, String reason) {
        keepHost(RED, NAMES, Optional.empty());
        Scratch.write(hostFile(), Scratch.read(hostFile()).replace(good, bad));

        assertThatThrownBy(() -> down().forHost(NAMES, Optional.empty()))
                .hasMessageContainingAll("no server answers", reason)
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.kind()).isEqualTo(Failure.Kind.UNREADABLE));
    }

    @Test
    void aClientHasCopiesOfItsGridsAndOfTheirNames() {
        SavedCopy copy = over(RED);
        copy.forClient("red");
        copy.gridNames();
        copy.keep();

        assertThat(down().forClient("Red").name()).isEqualTo("red");
        assertThat(down().gridNames()).containsExactly("red");
        assertThatThrownBy(() -> down().whole("red")).hasMessage("no server answers");
    }
}
