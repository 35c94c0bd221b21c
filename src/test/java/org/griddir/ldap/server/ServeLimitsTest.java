package org.griddir.ldap.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.ldap.server.Serving.EXAMPLE;
import static org.griddir.ldap.server.Serving.RED;

import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.protocol.SearchRequestProtocolOp;
import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchScope;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.griddir.testing.Await;
import org.griddir.testing.Exports;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeLimitsTest {
    private static final Duration LONG = Duration.ofHours(1);
    /** Room for 6 connections, a store of 4 MB, entries of 1.5 MB and requests of 384 KB. */
    private static final ServeLimits SMALL = new ServeLimits(12 << 20, LONG, LONG);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                // A bind of 100 MB; one of 32 bytes whose name has 100 MB; and what is not LDAP.
                "308406400000020101608406300000020103040080840620000000000000000000000000",
                "3020020101601b0201030484064000000000000000000000000000000000000000000000",
                "474554202f20485454502f312e300d0a0d0a"
            })
    void aRequestThatAnnouncesTooMuchEndsItsConnectionAtOnce(String request) throws Exception {
        try (Serving serving = serving(SMALL);
                Socket client = connect(serving)) {
            client.getOutputStream().write(HexFormat.of().parseHex(request));
            client.getInputStream().readAllBytes();
            assertThat(serving.anonymous().getEntry(RED)).isNotNull();
        }
    }

    @Test
    void theAdminIsToldOfARequestOrEntryThatIsTooLargeAndStaysConnected() throws LDAPException {
        try (Serving serving = serving(SMALL)) {
            LDAPConnection admin = serving.admin();
            assertNoRoom(() -> admin.add(file("large", 400_000)), "one request may have 0.4 MB");
            assertNoRoom(
                    () -> {
                        for (int key = 0; key < 6; key++) {
                            admin.modify(RED, property("key" + key + "=" + "x".repeat(300_000)));
                        }
                    },
                    "one entry may have 1.5 MB");
            admin.add(file("small", 300_000));
        }
    }

    @Test
    void aFullStoreRefusesGrowthAndStillTakesDeletesAndSmallChanges() throws LDAPException {
        try (Serving serving = serving(SMALL)) {
            LDAPConnection admin = serving.admin();
            fill(admin, 300_000);
            fill(admin, 5_000);
            fill(admin, 1);
            assertNoRoom(() -> admin.modify(RED, property("large=" + "x".repeat(100_000))), "--prune");
            admin.modify(RED, property("small=" + "x".repeat(4_000)));

            admin.delete("cn=300000-0," + RED);
            admin.add(file("next", 250_000));
        }
    }

    @Test
    void anApplyThatDoesNotFitLeavesTheOldRevisionAndPruningMakesRoom(@TempDir Path work) {
        try (Serving serving = serving(SMALL)) {
            Map<String, String> admin = adminOf(serving);
            int revision = 0;
            while (Run.griddir(admin, "apply", "--yes", gridWithNewFiles(work, revision))
                            .exitCode()
                    == 0) {
                revision++;
            }
            Path next = gridWithNewFiles(work, revision);
            assertThat(Run.griddir(admin, "apply", "--yes", next).exitedWith(1).err())
                    .contains("has no room", "--prune");
            assertThat(Run.griddir(admin, "history", "red").succeeded().out()).doesNotContain("unfinished");

            Run.griddir(admin, "history", "red", "--prune", "--before", revision)
                    .succeeded();
            Run.griddir(admin, "apply", "--yes", next).succeeded();
        }
    }

    @Test
    void aGroupThatDoesNotFitLeavesTheOldRevision(@TempDir Path work) {
        try (Serving serving = serving(SMALL)) {
            Map<String, String> admin = adminOf(serving);
            String before =
                    Exports.withoutMarks(Run.griddir(admin, "export", "red").succeeded());
            String groups =
                    "\ndn: cn=few," + RED + "\nhostname: a[1-10]\n\ndn: cn=many," + RED + "\nhostname: b[1-15000]\n";
            Path large = Scratch.write(work.resolve("red.ldif"), Scratch.read(EXAMPLE) + groups);

            assertThat(Run.griddir(admin, "apply", "--yes", large).exitedWith(1).err())
                    .contains("has no room");

            assertThat(Exports.withoutMarks(Run.griddir(admin, "export", "red").succeeded()))
                    .isEqualTo(before);
            assertThat(Run.griddir(admin, "history", "red").succeeded().out()).doesNotContain("unfinished");
        }
    }

    private Map<String, String> adminOf(Serving serving) {
        return new LdapServer.Account(Serving.ADMIN, folder.resolve("admin.password")).at(serving.url());
    }

    private static Path gridWithNewFiles(Path work, int seed) {
        StringBuilder ldif = new StringBuilder(Scratch.read(EXAMPLE));
        Random random = new Random(seed);
        for (String name : List.of("one.bin", "two.bin")) {
            byte[] content = new byte[300_000];
            random.nextBytes(content);
            ldif.append("\ndn: cn=%s,%s\nobjectClass: hadoopConfigFile\nhadoopFileContent:: %s\n"
                    .formatted(name, RED, Base64.getEncoder().encodeToString(content)));
        }
        return Scratch.write(work.resolve("red.ldif"), ldif.toString());
    }

    @Test
    void aStoreAboveTheLimitOpensAndCanBeCutDown() throws LDAPException {
        try (Serving roomy = Serving.data(folder, EXAMPLE)) {
            for (int number = 0; number < 3; number++) {
                roomy.admin().add(file("old" + number, 2 << 20));
            }
        }
        try (Serving serving = serving(SMALL)) {
            assertThat(serving.notes).anyMatch(note -> note.contains("The store is full"));
            LDAPConnection admin = serving.admin();
            assertThat(admin.getEntry("cn=old2," + RED).getAttributeValueBytes("hadoopFileContent"))
                    .hasSize(2 << 20);
            assertNoRoom(() -> admin.add(file("new", 1)), "--prune");
            admin.modify(RED, property("small=1"));
            admin.delete("cn=old0," + RED);
            admin.delete("cn=old1," + RED);
            admin.add(file("new", 1));
        }
    }

    @Test
    void stalledReadersGiveUpTheirPlacesAndTheAdminKeepsItsOwn() throws Exception {
        List<Socket> stalled = new ArrayList<>();
        try (Serving serving = serving(SMALL)) {
            LDAPConnection admin = serving.admin();
            for (int count = 0; count < SMALL.connections(); count++) {
                stalled.add(connect(serving));
            }
            assertThat(serving.anonymous().getEntry(RED)).isNotNull();
            assertThat(admin.getEntry(RED)).isNotNull();
            // Two had to go, in no fixed order.
            Await.until("a stalled reader is cut", () -> stalled.stream().anyMatch(ServeLimitsTest::isCut));
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aReaderThatIdlesTricklesOrDoesNotReadIsCut() throws Exception {
        try (Serving serving = serving(new ServeLimits(1 << 30, Duration.ofSeconds(2), LONG))) {
            LDAPConnection admin = serving.admin();
            admin.add(file("large", 1 << 20));
            try (Socket idle = connect(serving);
                    Socket trickling = connect(serving);
                    Socket deaf = connect(serving)) {
                trickling.getOutputStream().write(HexFormat.of().parseHex("308303000002010163"));
                byte[] search = new LDAPMessage(
                                1, new SearchRequestProtocolOp(new SearchRequest(RED, SearchScope.SUB, "(cn=*)")))
                        .encode()
                        .encode();
                for (int count = 0; count < 100; count++) {
                    deaf.getOutputStream().write(search);
                }
                Await.until(
                        "all are cut", () -> refuses(trickling, new byte[1]) && refuses(deaf, search) && isCut(idle));
            }
            assertThat(admin.getEntry(RED)).isNotNull();
        }
    }

    private static boolean refuses(Socket socket, byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
            return false;
        } catch (IOException cut) {
            return true;
        }
    }

    private static boolean isCut(Socket socket) {
        try {
            socket.setSoTimeout(1);
            return socket.getInputStream().read() < 0;
        } catch (IOException stillOpen) {
            return false;
        }
    }

    private Serving serving(ServeLimits limits) {
        return new Serving(Optional.empty(), Optional.of(folder), false, limits, EXAMPLE);
    }

    private static Socket connect(Serving serving) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), serving.port());
        socket.setSoTimeout(120_000);
        return socket;
    }

    private static void fill(LDAPConnection admin, int bytes) {
        assertNoRoom(
                () -> {
                    for (int number = 0; number < 100; number++) {
                        admin.add(file(bytes + "-" + number, bytes));
                    }
                },
                "its store may take 4.0 MB");
    }

    private static void assertNoRoom(ThrowingCallable write, String message) {
        assertThatThrownBy(write)
                .hasMessageContainingAll("has no room", message, "GRIDDIR_JAVA_OPTS=-Xmx24m")
                .isInstanceOfSatisfying(
                        LDAPException.class,
                        refusal -> assertThat(refusal.getResultCode()).isEqualTo(ResultCode.UNWILLING_TO_PERFORM));
    }

    private static Entry file(String name, int bytes) {
        return new Entry(
                "cn=" + name + "," + RED,
                new Attribute("objectClass", "hadoopConfigFile"),
                new Attribute("hadoopFileContent", new byte[bytes]));
    }

    private static Modification property(String value) {
        return new Modification(ModificationType.ADD, "hadoopProperty", value);
    }
}
