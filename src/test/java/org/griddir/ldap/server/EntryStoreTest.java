package org.griddir.ldap.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.ldap.server.Serving.EXAMPLE;
import static org.griddir.ldap.server.Serving.RED;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryStoreTest {
    @TempDir
    Path folder;

    @Test
    void filesSeedOnlyAnEmptyStore() throws LDAPException {
        Serving.data(folder).close();
        try (Serving first = Serving.data(folder, EXAMPLE)) {
            first.admin().delete("cn=jt1," + RED);
        }
        try (Serving second = Serving.data(folder, EXAMPLE)) {
            assertThat(second.anonymous().getEntry("cn=jt1," + RED)).isNull();
            assertThat(second.anonymous().getEntry("cn=jt2," + RED)).isNotNull();
            assertThat(second.notes).anyMatch(note -> note.contains("no file is loaded"));
        }
    }

    @Test
    void whatAKilledServerOfTheFirstReleaseLeftOpensWhole() throws Exception {
        for (String name : List.of("directory.ldif", "journal")) {
            Files.copy(Path.of("src/test/resources/org/griddir/ldap/server/format-1", name), folder.resolve(name));
        }
        try (Serving serving = Serving.data(folder)) {
            LDAPConnection reader = serving.anonymous();
            assertThat(reader.getEntry(RED).getAttributeValues("hadoopProperty"))
                    .contains("a=é \n", "b=x", "B=x");
            assertThat(reader.getEntry("cn=new," + RED).getAttributeValueBytes("hadoopFileContent"))
                    .containsExactly(0, -1, 10);
            assertThat(reader.getEntry("cn=old," + RED)).isNull();
        }
    }

    @Test
    void itsFilesAreOnlyForTheirOwner() throws IOException {
        Path data = folder.resolve("new/data");
        Serving.data(data, EXAMPLE).close();
        for (String name : List.of("", "directory.ldif", "journal", "admin.password")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(name))))
                    .endsWith("------");
        }
    }

    @Test
    void aWriteCutShortAnywhereIsDroppedAndTheOnesBeforeStay() throws Exception {
        Path crashed = crashedAfterWriting("one", "two");
        byte[] main = Files.readAllBytes(crashed.resolve("directory.ldif"));
        String journal = Files.readString(crashed.resolve("journal"));
        for (int end = journal.lastIndexOf("dn: ");
                end < journal.length();
                end += end < journal.length() - 20 ? 37 : 3) {
            Files.write(crashed.resolve("directory.ldif"), main);
            Files.writeString(crashed.resolve("journal"), journal.substring(0, end));
            assertThat(descriptionIn(crashed)).isEqualTo("one");
        }
    }

    @Test
    void aJournalThatWasAlreadyFoldedInDoesNoHarm() throws Exception {
        Path crashed = crashedAfterWriting("one", "two");
        byte[] journal = Files.readAllBytes(crashed.resolve("journal"));
        assertThat(descriptionIn(crashed)).isEqualTo("two");
        assertThat(crashed.resolve("journal")).isEmptyFile();
        Files.write(crashed.resolve("journal"), journal);
        assertThat(descriptionIn(crashed)).isEqualTo("two");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            journal        | description: one     | description: on3 | does not match its checksum
            directory.ldif | format 1             | format 2         | has format 2
            directory.ldif | '# griddir store'    | '# mine'         | is not a store
            directory.ldif | dfs-replication: 3   | dfs.replication: 3 | dfs.replication is not in the schema
            directory.ldif | dfs-replication: 3   | nonsense         | is damaged
            """)
    void aStoreThatCannotBeTrustedIsRefusedAndLeftAlone(String file, String was, String now, String message)
            throws Exception {
        Path crashed = crashedAfterWriting("one", "two");
        String damaged = Files.readString(crashed.resolve(file)).replace(was, now);
        Files.writeString(crashed.resolve(file), damaged);
        assertThatThrownBy(() -> Serving.data(crashed, EXAMPLE))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(file, message);
        assertThat(crashed.resolve(file)).hasContent(damaged);
    }

    @Test
    void theStoreKnowsItsBase() {
        new Serving(Optional.of("dc=corp"), Optional.of(folder), false, EXAMPLE).close();
        try (Serving again = Serving.data(folder)) {
            assertThat(again.url()).endsWith("/dc=corp");
        }
        assertThatThrownBy(() -> new Serving(Optional.of("dc=other"), Optional.of(folder), false))
                .hasMessageContaining("holds the base dc=corp");
    }

    @Test
    void theJournalDoesNotGrowForEver() throws Exception {
        try (Serving serving = Serving.data(folder, EXAMPLE)) {
            for (int i = 0; i < 12; i++) {
                describe(serving, i + "x".repeat(300_000));
            }
            assertThat(Files.size(folder.resolve("journal"))).isLessThan(1_500_000);
        }
        assertThat(descriptionIn(folder)).startsWith("11x");
    }

    @Test
    void prunedRevisionsLeaveTheFilesWhileTheServerRuns() throws Exception {
        try (Serving serving = Serving.data(folder, EXAMPLE)) {
            Map<String, String> admin =
                    new LdapServer.Account(Serving.ADMIN, folder.resolve("admin.password")).at(serving.url());
            describe(serving, "hunter2");
            Path changed = Scratch.write(
                    folder.resolve("changed.ldif"),
                    Scratch.read(EXAMPLE)
                            .replace("clusterName: red\n", "clusterName: red\nhadoopProperty: my.key=1\n"));
            Run.griddir(admin, "apply", "--yes", changed).succeeded();
            assertThat(storedText()).contains("hunter2", "dn: hadoopRevision=1,");

            Run.griddir(admin, "history", "red", "--prune", "--before", 2).succeeded();

            assertThat(storedText()).contains("dn: hadoopRevision=2,").doesNotContain("hunter2", "hadoopRevision=1,");
        }
    }

    private String storedText() {
        return Scratch.read(folder.resolve("directory.ldif")) + Scratch.read(folder.resolve("journal"));
    }

    /** A copy of the files of a server that is still running. */
    private Path crashedAfterWriting(String... descriptions) throws LDAPException, IOException {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        try (Serving serving = Serving.data(folder.resolve("live"), EXAMPLE)) {
            for (String description : descriptions) {
                describe(serving, description);
            }
            for (String name : List.of("directory.ldif", "journal")) {
                Files.copy(folder.resolve("live").resolve(name), copy.resolve(name));
            }
        }
        return copy;
    }

    private static void describe(Serving serving, String description) throws LDAPException {
        serving.admin().modify(RED, new Modification(ModificationType.REPLACE, "description", description));
    }

    private static String descriptionIn(Path data) throws LDAPException {
        try (Serving serving = Serving.data(data)) {
            return serving.anonymous().getEntry(RED).getAttributeValue("description");
        }
    }
}
