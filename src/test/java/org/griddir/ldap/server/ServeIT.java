package org.griddir.ldap.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.ldap.server.Serving.ADMIN;
import static org.griddir.ldap.server.Serving.BASE;
import static org.griddir.ldap.server.Serving.EXAMPLE;
import static org.griddir.ldap.server.Serving.RED;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.SearchScope;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Needs;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command itself, as a process of its own. */
class ServeIT {
    private static final Pattern URL = Pattern.compile("(?m)^ldap://[\\d.]+:(\\d+)/" + BASE + "\n");

    @TempDir
    Path folder;

    @Test
    void printsAUrlThatPlainLdapsearchCanUse() {
        try (ServerProcess serve = serve(List.of(), "ldif-examples/typed.ldif")) {
            Run search = Run.program(
                    Map.of(),
                    Needs.program("ldapsearch", "ldap-utils"),
                    "-xLLL",
                    "-H",
                    "ldap://127.0.0.1:" + portOf(serve),
                    "-b",
                    BASE,
                    "(objectclass=hadoopGlobalConfig)",
                    "cluster");
            assertThat(search.succeeded().out()).contains("\nclusterName: ");
            assertThat(serve.log()).startsWith("ldap://127.0.0.1:");
        }
    }

    @Test
    void twoServersCannotShareADataDir() {
        try (ServerProcess first = serve(List.of(), "--data", data(), EXAMPLE)) {
            assertThat(Uncached.griddir("serve", "--data", data(), "--listen", "0")
                            .exitedWith(1)
                            .err())
                    .contains("in use by another griddir serve");
            assertThat(Uncached.griddir("listgrids", "--url", urlOf(first))
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
        }
    }

    @Test
    void noAcknowledgedWriteIsLostOverRepeatedKills() throws Exception {
        Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        AtomicInteger counter = new AtomicInteger();
        Random random = new Random(9);
        for (int round = 0; round < 8; round++) {
            List<CompletableFuture<Void>> writers = new ArrayList<>();
            try (ServerProcess serve = serve(List.of(), "--data", data(), EXAMPLE);
                    LDAPConnection admin = admin(serve)) {
                assertThat(filesIn(admin)).containsAll(acknowledged);
                int enough = acknowledged.size() + 1 + random.nextInt(40);
                for (int i = 0; i < 3; i++) {
                    LDAPConnection own = admin(serve);
                    writers.add(CompletableFuture.runAsync(
                            () -> writeUntilRefused(own, counter, acknowledged), task -> new Thread(task).start()));
                }
                serve.await("writes are acknowledged", () -> acknowledged.size() >= enough);
            }
            writers.forEach(CompletableFuture::join);
        }
        try (Serving last = Serving.data(data())) {
            assertThat(filesIn(last.anonymous())).containsAll(acknowledged);
        }
    }

    @Test
    void aFullDiskRefusesTheWriteAndLosesNoOther() throws LDAPException {
        Set<String> acknowledged = new TreeSet<>();
        List<String> smallDisk = List.of("bash", "-c", "ulimit -f 200 && exec \"$@\"", "-");
        try (ServerProcess serve = serve(smallDisk, "--data", data(), EXAMPLE);
                LDAPConnection admin = admin(serve)) {
            assertThat(writeUntilRefused(admin(serve), new AtomicInteger(), acknowledged))
                    .hasMessageContaining("cannot write to its disk");
            assertThat(filesIn(admin)).isNotEmpty().containsExactlyInAnyOrderElementsOf(acknowledged);
            admin.delete("cn=jt1," + RED);
        }
        try (Serving again = Serving.data(data())) {
            assertThat(filesIn(again.anonymous())).containsExactlyInAnyOrderElementsOf(acknowledged);
            assertThat(again.anonymous().getEntry("cn=jt1," + RED)).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource({"500000, 0", "0, 5000"})
    void aStoreThatWasFilledOpensAgainInTheSameHeap(int fileBytes, int hosts) throws LDAPException {
        int added = 0;
        try (ServerProcess serve = serveInHeap("24m");
                LDAPConnection admin = admin(serve)) {
            byte[] content = "x".repeat(fileBytes).getBytes(UTF_8);
            try {
                while (true) {
                    admin.add(hosts == 0 ? file(added, content) : group(added, hosts));
                    added++;
                }
            } catch (LDAPException refused) {
                assertThat(refused).hasMessageContainingAll("has no room", "--prune", "-Xmx");
            }
        }
        try (ServerProcess serve = serveInHeap("24m");
                LDAPConnection admin = admin(serve)) {
            assertThat(added).isGreaterThan(3);
            assertThat(admin.search(RED, SearchScope.ONE, "(cn=added*)").getEntryCount())
                    .isEqualTo(added);
            admin.delete("cn=added0," + RED);
        }
    }

    @Test
    void aStoreThatDoesNotFitTheHeapIsRefusedWithTheFixAndLeftWhole() throws LDAPException {
        try (Serving large = Serving.data(data(), EXAMPLE)) {
            LDAPConnection admin = large.admin();
            for (int number = 0; number < 30; number++) {
                admin.add(file(number, new byte[1 << 20]));
            }
        }
        List<Object> command = new ArrayList<>(ServerProcess.griddir("serve", "--data", data(), "--listen", 0));
        command.add(1, "-Xmx24m");
        assertThat(Run.program(Map.of(), command.toArray()).exitedWith(1).err())
                .contains("do not fit in memory", "GRIDDIR_JAVA_OPTS=-Xmx")
                .hasLineCount(1);
        try (ServerProcess serve = serveInHeap("64m");
                LDAPConnection admin = admin(serve)) {
            assertThat(serve.log()).contains("The store is full");
            assertThat(filesIn(admin)).hasSize(30);
        }
    }

    private ServerProcess serveInHeap(String size) {
        return serve(List.of("env", "JDK_JAVA_OPTIONS=-Xmx" + size), "--data", data(), EXAMPLE);
    }

    private static Entry file(int number, byte[] content) {
        return new Entry(
                "cn=added" + number + "," + RED,
                new Attribute("objectClass", "hadoopConfigFile"),
                new Attribute("hadoopFileContent", content));
    }

    private static Entry group(int number, int hosts) {
        List<String> names = IntStream.range(0, hosts)
                .mapToObj(host -> "node" + host + ".rack" + number + ".example.com")
                .toList();
        return new Entry(
                "cn=added" + number + "," + RED,
                new Attribute("objectClass", "hadoopNodeGroup"),
                new Attribute("hostname", names));
    }

    @Test
    void theStoreOfAStoppedServerMovesToOpenLdap() throws LDAPException {
        try (ServerProcess serve = serve(List.of(), "--data", data(), EXAMPLE);
                LDAPConnection admin = admin(serve)) {
            admin.modify(RED, new Modification(ModificationType.ADD, "hadoopProperty", "a=é \n", "A=é \n"));
            serve.stopGently();
        }
        LdapServer target = LdapServer.Kind.OPENLDAP.shared();
        Run add = Run.program(
                Map.of(),
                "ldapadd",
                "-xc",
                "-H",
                target.address(),
                "-D",
                target.writer().dn(),
                "-y",
                target.writer().passwordFile(),
                "-f",
                data().resolve("directory.ldif"));
        assertThat(add.err().lines().filter(line -> line.startsWith("ldap_add")))
                .as("only the base is there already")
                .hasSize(1);
        try (LDAPConnection moved = target.connect(target.reader())) {
            assertThat(moved.getEntry(RED).getAttributeValues("hadoopProperty")).containsExactly("a=é \n", "A=é \n");
            assertThat(moved.search(RED, SearchScope.ONE, "(hostname=*)").getEntryCount())
                    .isEqualTo(5);
        }
    }

    @Test
    void beyondLoopbackBothEndsRefuseAPasswordInClear() {
        Needs.root("for a network namespace");
        String ip = Needs.program("ip", "iproute2").toString();
        List<String> ownNetwork = List.of(
                "unshare",
                "--net",
                "sh",
                "-c",
                "$0 link set lo up && $0 address add 10.9.9.9/32 dev lo && exec \"$@\"",
                ip);
        for (boolean serverAllows : List.of(false, true)) {
            try (ServerProcess serve = serve(
                    ownNetwork,
                    "--data",
                    data(),
                    EXAMPLE,
                    "--listen",
                    "10.9.9.9:389",
                    serverAllows ? "--allow-cleartext" : "--require-bind")) {
                Function<String, Run> client = flag -> Uncached.program(
                        Map.of(),
                        Stream.concat(
                                        Stream.of("nsenter", "--net", "--target", serve.pid()),
                                        ServerProcess.griddir(
                                                "listgrids",
                                                "--url",
                                                urlOf(serve),
                                                "--password-file",
                                                data().resolve("admin.password"),
                                                flag)
                                                .stream())
                                .toList());
                if (serverAllows) {
                    assertThat(client.apply("--timeout=60").exitedWith(4).err())
                            .contains("it was not sent", "allow-cleartext");
                    assertThat(client.apply("--allow-cleartext").succeeded().out())
                            .isEqualTo("red\n");
                } else {
                    assertThat(client.apply("--allow-cleartext").exitedWith(4).err())
                            .contains("insists on encryption");
                }
            }
        }
    }

    /** The files are large enough for the journal to be folded in now and then. */
    private static LDAPException writeUntilRefused(
            LDAPConnection connection, AtomicInteger counter, Set<String> acknowledged) {
        try (connection) {
            while (true) {
                String name = "file" + counter.incrementAndGet();
                connection.add(
                        "cn=" + name + "," + RED,
                        new Attribute("objectClass", "hadoopConfigFile"),
                        new Attribute("hadoopFileContent", new byte[30_000]));
                acknowledged.add(name);
            }
        } catch (LDAPException refused) {
            return refused;
        }
    }

    private static List<String> filesIn(LDAPConnection connection) throws LDAPException {
        return connection.search(RED, SearchScope.ONE, "(hadoopFileContent=*)", "cn").getSearchEntries().stream()
                .map(entry -> entry.getAttributeValue("cn"))
                .toList();
    }

    private ServerProcess serve(List<String> wrapper, Object... arguments) {
        List<Object> command = new ArrayList<>(wrapper);
        command.addAll(ServerProcess.griddir("serve", "--listen", "127.0.0.1:0"));
        command.addAll(List.of(arguments));
        ServerProcess serve = new ServerProcess(folder.resolve("log"), Map.of(), command);
        return serve.await(
                "serve prints its URL", () -> URL.matcher(serve.log()).find());
    }

    private Path data() {
        return folder.resolve("data");
    }

    private LDAPConnection admin(ServerProcess serve) throws LDAPException {
        return new LDAPConnection("127.0.0.1", portOf(serve), ADMIN, Scratch.read(data().resolve("admin.password")));
    }

    private static String urlOf(ServerProcess serve) {
        return URL.matcher(serve.log())
                .results()
                .findFirst()
                .orElseThrow()
                .group()
                .strip();
    }

    private static int portOf(ServerProcess serve) {
        return URI.create(urlOf(serve)).getPort();
    }
}
