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
import org.griddir.model.WholeGrid;
import org.griddir.testing.Folders;
import org.griddir.testing.Ldif;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostLookupTest {
    private static final Grids RED = gridWith("red", "node1.example.com");
    private static final GridSource DOWN = new Broken(Failure.unreadable("no server answers"));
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
        public WholeGrid whole(String grid) {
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

    private static Grids both(Grids one, Grids other) {
        return new Grids(List.of(one.list().get(0), other.list().get(0)));
    }

    private HostLookupResult find(GridSource source, List<String> names, Optional<String> grid) {
        return new HostLookup(source, names, folder, new ConfDir(folder.resolve("conf"), notes::add), notes::add)
                .find(grid);
    }

    private Membership inOutage(List<String> names, Optional<String> grid) {
        return find(DOWN, names, grid).membership();
    }

    private void keepHost(GridSource source, List<String> names, Optional<String> grid) {
        find(source, names, grid).keep(folder, notes::add);
    }

    private Path hostFile() {
        return folder.resolve("saved/host@node1.example.com@red.ldif");
    }

    @Test
    void theCopyStandsInAndSaysWhyAndHowOld() throws IOException {
        keepHost(RED, NAMES, Optional.empty());
        Files.setLastModifiedTime(hostFile(), FileTime.from(Instant.now().minus(Duration.ofHours(73))));
        HostLookupResult answer = find(DOWN, NAMES, Optional.empty());
        Membership saved = answer.membership();
        answer.keep(folder, notes::add);

        assertThat(saved.host()).isEqualTo("node1.example.com");
        assertThat(saved.grid().declarations().properties().get(0).value()).isEqualTo(" padded");
        assertThat(answer.fallback()).isPresent();
        assertThat(String.join("\n", notes)).contains("no server answers", "3 days old");
        assertThat(Folders.modeOf(hostFile())).isEqualTo("rw-------");
    }

    @Test
    void itsAgeCountsFromTheLastGoodAnswerThoughThatWasTheSame() throws IOException {
        keepHost(RED, NAMES, Optional.empty());
        Files.setLastModifiedTime(hostFile(), FileTime.from(Instant.EPOCH));
        keepHost(RED, NAMES, Optional.empty());
        inOutage(NAMES, Optional.empty());

        assertThat(notes.get(1)).doesNotContain("days");
    }

    @Test
    void anAnswerThatWasNotKeptIsNotSaved() {
        find(RED, NAMES, Optional.empty());

        assertThatThrownBy(() -> inOutage(NAMES, Optional.empty())).hasMessage("no server answers");
    }

    @Test
    void aHostFindsItsCopyWhenDnsIsDownToo() {
        keepHost(RED, NAMES, Optional.empty());

        assertThat(inOutage(List.of("node1"), Optional.empty()).host()).isEqualTo("node1.example.com");
    }

    @Test
    void aHostStaysWithItsGridWhenDnsIsDownAndAnotherListsItsShortName() {
        keepHost(RED, NAMES, Optional.empty());
        Membership found = find(both(RED, gridWith("green", "node1")), List.of("node1"), Optional.empty())
                .membership();

        assertThat(found.grid().name()).isEqualTo("red");
        assertThat(found.host()).isEqualTo("node1.example.com");
    }

    @Test
    void aHostStaysWithItsGridWhenAnotherListsALikelierName() {
        keepHost(gridWith("green", "node1"), NAMES, Optional.empty());

        assertThat(find(both(RED, gridWith("green", "node1")), NAMES, Optional.empty())
                        .membership()
                        .grid()
                        .name())
                .isEqualTo("green");
    }

    @Test
    void aCloneThatSharesOnlyAnAddressIsAnotherHost() {
        keepHost(RED, List.of("node1.example.com", "172.17.0.1"), Optional.empty());

        assertThatThrownBy(() -> inOutage(List.of("node2.example.com", "172.17.0.1"), Optional.empty()))
                .hasMessage("no server answers");
    }

    @Test
    void neverTheCopyOfAnotherHostOrGrid() {
        keepHost(RED, NAMES, Optional.empty());

        assertThatThrownBy(() -> inOutage(List.of("node2"), Optional.empty())).hasMessage("no server answers");
        assertThatThrownBy(() -> inOutage(NAMES, Optional.of("green"))).hasMessage("no server answers");
    }

    @Test
    void aHostThatWasTakenOutDoesNotComeBackInAnOutage() {
        keepHost(RED, NAMES, Optional.empty());
        assertThatThrownBy(() -> keepHost(gridWith("red", "other"), NAMES, Optional.empty()))
                .hasMessageContaining("lists this host");

        assertThatThrownBy(() -> inOutage(NAMES, Optional.empty())).hasMessage("no server answers");
        assertThat(Path.of(hostFile() + ".unlisted")).exists();
    }

    @Test
    void aHostThatMovedComesBackInItsNewGrid() {
        keepHost(RED, NAMES, Optional.empty());
        keepHost(both(gridWith("red", "other"), gridWith("green", "node1")), NAMES, Optional.empty());

        assertThat(inOutage(NAMES, Optional.empty()).grid().name()).isEqualTo("green");
    }

    @Test
    void aHostInTwoGridsStillNeedsToChoose() {
        keepHost(RED, NAMES, Optional.of("red"));
        keepHost(gridWith("green", "node1.example.com"), NAMES, Optional.of("green"));

        assertThat(inOutage(NAMES, Optional.of("RED")).grid().name()).isEqualTo("red");
        assertThatThrownBy(() -> inOutage(NAMES, Optional.empty())).hasMessageContaining("--grid");
    }

    @Test
    void aMistakeInTheGridIsNotHiddenByTheCopy() {
        keepHost(RED, NAMES, Optional.empty());

        assertThatThrownBy(() -> find(new Broken(Failure.wrong("a bad value")), NAMES, Optional.empty()))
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

        assertThatThrownBy(() -> inOutage(NAMES, Optional.empty()))
                .hasMessageContainingAll("no server answers", reason)
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.kind()).isEqualTo(Failure.Kind.UNREADABLE));
    }
}
