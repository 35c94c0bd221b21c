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
import java.util.Map;
import java.util.TreeMap;
import org.griddir.ldap.read.Directory;
import org.griddir.settings.Settings;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client's saved copies. */
class SavedCopyTest {
    private final LdapServer server = LdapServer.Kind.SERVE.shared().load(Path.of("ldif-examples/simple.ldif"));
    private final String dead = "ldap://127.0.0.1:" + Scratch.freePort() + "/" + LdapServer.BASE;
    private final List<String> notes = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void readOnce() {
        ClientSavedCopy copy = with(Map.of());
        copy.forClient("red");
        copy.gridNames();
        copy.keep();
    }

    @Test
    void aClientHasCopiesOfItsGridsAndOfTheirNames() {
        assertThat(down().forClient("Red").name()).isEqualTo("red");
        assertThat(down().gridNames()).containsExactly("red");
        assertThat(String.join("\n", notes)).contains("connection refused", "Using the saved copy");
        assertThatThrownBy(() -> down().whole("red")).hasMessageContaining("connection refused");
    }

    @ParameterizedTest
    @CsvSource({"167, ''", "9600, 401"})
    void aCopyWithinTheLimitIsUsed(int hours, String days) throws IOException {
        age(Duration.ofHours(hours));
        ClientSavedCopy copy = with(Map.of("url", dead, "saved-copy-days", days));

        assertThat(copy.forClient("red").name()).isEqualTo("red");
        assertThat(copy.gridNames()).containsExactly("red");
    }

    @ParameterizedTest
    @CsvSource({
        "169, '', saved-copy-days is 7",
        "25, 1, saved-copy-days is 1",
        "0, 0, saved-copy-days is 0",
        "-48, '', in the future"
    })
    void aCopyBeyondTheLimitIsRefused(int hours, String days, String message) throws IOException {
        age(Duration.ofHours(hours));
        ClientSavedCopy copy = with(Map.of("url", dead, "saved-copy-days", days));

        assertThatThrownBy(() -> copy.forClient("red")).hasMessageContainingAll("connection refused", message);
        assertThatThrownBy(copy::gridNames).hasMessageContaining(message);
    }

    @Test
    void aLimitThatIsNoNumberIsNamed() {
        assertThatThrownBy(() -> with(Map.of("saved-copy-days", "-1"))).hasMessageContaining("whole number of days");
    }

    @Test
    void noCopyIsUsedAfterARefusedBindThoughAnotherServerIsOnlyDead() {
        String wrong = Scratch.write(folder.resolve("password"), "wrong").toString();
        for (String url : List.of(server.url(), server.url() + " " + dead, dead + " " + server.url())) {
            ClientSavedCopy copy =
                    with(Map.of("url", url, "bind-dn", server.reader().dn(), "password-file", wrong));

            assertThatThrownBy(() -> copy.forClient("red")).hasMessageContaining("wrong password");
            assertThatThrownBy(copy::gridNames).hasMessageContaining("wrong password");
        }
    }

    @Test
    void aGridThatIsGoneIsNotUsedThenOrInALaterOutage() {
        server.clear();
        assertThatThrownBy(() -> with(Map.of()).forClient("red")).hasMessageContaining("no grid");

        assertThatThrownBy(() -> down().forClient("red")).hasMessageContaining("connection refused");
        assertThatThrownBy(() -> down().gridNames()).hasMessageContaining("connection refused");
    }

    @Test
    void aGridThatTheListNoLongerHasIsNotUsedInALaterOutage() {
        server.clear();
        server.modify(
                "dn: clusterName=green," + LdapServer.BASE + "\nobjectClass: hadoopGlobalConfig\nclusterName: green\n");
        assertThat(with(Map.of()).gridNames()).containsExactly("green");

        assertThatThrownBy(() -> down().forClient("red")).hasMessageContaining("connection refused");
    }

    private void age(Duration age) throws IOException {
        for (String name : List.of("client@red.ldif", "grids.txt")) {
            Files.setLastModifiedTime(
                    folder.resolve(name), FileTime.from(Instant.now().minus(age)));
        }
    }

    private ClientSavedCopy down() {
        return with(Map.of("url", dead));
    }

    private ClientSavedCopy with(Map<String, String> values) {
        Map<String, String> all = new TreeMap<>(Map.of("url", server.url(), "timeout", "120"));
        all.putAll(values);
        Settings settings = new Settings(all, Map.of(), false);
        return new ClientSavedCopy(new Directory(settings), folder, settings, notes::add);
    }
}
