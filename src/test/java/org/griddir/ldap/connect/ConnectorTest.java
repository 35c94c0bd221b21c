package org.griddir.ldap.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.griddir.testing.LdapServer.BASE;

import com.unboundid.ldap.sdk.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.griddir.ldap.connect.SrvRecords.Target;
import org.griddir.ldap.read.Directory;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectorTest {
    private final LdapServer live = LdapServer.Kind.SERVE.shared().load(Path.of("ldif-examples/simple.ldif"));

    @TempDir
    Path folder;

    @Test
    void aDeadServerIsPassedOver() {
        assertThat(list(dead() + ", " + live.url()).succeeded().out()).isEqualTo("red\n");
    }

    @Test
    void aHungServerIsPassedOver() throws IOException {
        try (BrokenServer hung = BrokenServer.hung()) {
            assertThat(list(hung.url("ldap") + " " + hung.url("ldaps") + " " + live.url(), "--timeout", "0.3")
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
        }
    }

    @Test
    void theDefaultTimeoutLeavesRoomWithinThreeSeconds() {
        LdapTimeouts defaults = LdapTimeouts.from(new Settings(Map.of(), Map.of(), false));
        assertThat(List.of(defaults.connect(false), defaults.read(false))).containsOnly(Duration.ofMillis(2500));
    }

    @ParameterizedTest
    @CsvSource({
        "0, true, closed the connection",
        "14, true, was cut",
        "40, true, was cut",
        "14, false, no answer in time",
        "40, false, no answer in time"
    })
    void aServerThatFailsMidwayIsNamedAndPassedOver(int bytes, boolean cuts, String message) throws IOException {
        String timeout = cuts ? "60" : "0.3";
        try (BrokenServer first = BrokenServer.after(bytes, cuts, live);
                BrokenServer second = BrokenServer.after(bytes, cuts, live)) {
            assertThat(list(first.url("ldap") + " " + live.url(), "--timeout", timeout)
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
            assertThat(list(second.url("ldap") + " " + dead(), "--timeout", timeout)
                            .exitedWith(4)
                            .err())
                    .contains(second.url("ldap") + ": ", message);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 14, 40})
    void aConnectionThatIsCutIsRetriedOnce(int bytes) throws IOException {
        try (BrokenServer once = BrokenServer.cuttingFirst(1, bytes, live.port());
                BrokenServer twice = BrokenServer.cuttingFirst(2, bytes, live.port())) {
            assertThat(list(once.url("ldap")).succeeded().out()).isEqualTo("red\n");
            list(twice.url("ldap")).exitedWith(4);
            assertThat(twice.connections()).isEqualTo(2);
        }
    }

    @Test
    void aCutThatRacesWithTheFirstSearchIsACutLikeAnyOther() throws IOException {
        try (BrokenServer afterTheBind = BrokenServer.after(14, true, live)) {
            Directory directory = new Directory(new Settings(Map.of("url", afterTheBind.url("ldap")), Map.of(), false));
            for (int round = 0; round < 150; round++) {
                assertThatThrownBy(directory::gridNames)
                        .isInstanceOf(Failure.class)
                        .hasMessageContaining("was cut");
            }
        }
    }

    @Test
    void aWriteIsRetriedOnlyIfItWasCutBeforeItBegan() throws IOException {
        try (BrokenServer atTheBind = BrokenServer.cuttingFirst(1, 0, live.port());
                BrokenServer later = BrokenServer.cuttingFirst(1, 14, live.port())) {
            Connector.Work<Entry> work = (connection, base) -> connection.getEntry(base.toString());
            assertThat(connectorFor(atTheBind).write(work)).isNotNull();
            assertThatThrownBy(() -> connectorFor(later).write(work)).hasMessageContaining("was cut");
            assertThat(later.connections()).isOne();
        }
    }

    private static Connector connectorFor(BrokenServer server) {
        return new Connector(new Settings(Map.of("url", server.url("ldap")), Map.of(), false));
    }

    @Test
    void everyAddressOfANameIsTriedAndNamed() {
        Path hosts = Scratch.write(
                folder.resolve("hosts"), "127.0.0.2 ldap.test dead.test\n127.0.0.1 ldap.test\n127.0.0.3 dead.test\n");
        Function<String, Run> list = name -> {
            List<Object> command = new ArrayList<>(
                    ServerProcess.griddir("listgrids", "--url", "ldap://" + name + ":" + live.port() + "/" + BASE));
            command.add(1, "-Djdk.net.hosts.file=" + hosts);
            return Uncached.program(Map.of(), command);
        };
        assertThat(list.apply("ldap.test").succeeded().out()).isEqualTo("red\n");
        assertThat(list.apply("dead.test").exitedWith(4).err()).contains("(at 127.0.0.2)", "(at 127.0.0.3)");
    }

    @Test
    void aWrongPasswordIsNotHiddenByADeadServerAfterIt() {
        Path wrong = Scratch.write(folder.resolve("password"), "not-the-one\n");
        assertThat(list(live.url() + " " + dead(), "--password-file", wrong, "--timeout", 60)
                        .exitedWith(4)
                        .err())
                .contains("wrong password for cn=admin,dc=example,dc=com", wrong.toString(), "connection refused")
                .doesNotContain("not-the-one");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "%s\n", "\uFEFF%s\r\n", "%s\n\n"})
    void aPasswordFileMayBeSavedByAnyEditor(String form) {
        Path file = Scratch.write(
                folder.resolve("password"), form.formatted(live.reader().password()));
        list(live.url(), "--bind-dn", live.reader().dn(), "--password-file", file)
                .succeeded();
    }

    @Test
    void aWriteThatWasBegunIsNeverRepeatedElsewhere() {
        Map<String, String> variables = new TreeMap<>(live.asWriter());
        variables.put("GRIDDIR_URL", live.url() + " " + live.url());
        Connector connector = new Connector(Settings.load(Map.of(), Optional.of(Path.of("/dev/null")), variables));
        AtomicInteger runs = new AtomicInteger();
        assertThatThrownBy(() -> connector.write((connection, base) -> {
                    runs.incrementAndGet();
                    return connection.delete(base.toString());
                }))
                .isInstanceOfSatisfying(
                        Failure.class, failure -> assertThat(failure.kind()).isEqualTo(Failure.Kind.WRONG));
        assertThat(runs).hasValue(1);
    }

    @Test
    void dnsNamesTheServersOfTheBasesDomain() {
        try (NameServer dns = new NameServer(
                "_ldap._tcp.example.com",
                new Target(20, 0, live.port(), "localhost"),
                new Target(10, 0, Scratch.freePort(), "localhost"))) {
            assertThat(list("ldap:///" + BASE, "--name-server", dns.address(), "--allow-unverified-server")
                            .succeeded()
                            .out())
                    .isEqualTo("red\n");
            assertThat(list("ldaps:///" + BASE, "--name-server", dns.address())
                            .exitedWith(4)
                            .err())
                    .contains("no SRV record for _ldaps._tcp.example.com");
            list("ldap:///dc=example,dc=org " + live.url(), "--name-server", dns.address(), "--allow-unverified-server")
                    .succeeded();
        }
    }

    @Test
    void aServerThatOnlyDnsVouchesForIsRefused() {
        try (NameServer dns = new NameServer("_ldap._tcp.example.com", new Target(0, 0, live.port(), "localhost"))) {
            assertThat(list("ldap:///" + BASE, "--name-server", dns.address())
                            .exitedWith(4)
                            .err())
                    .contains("cannot prove who it is", "allow-unverified-server");
            assertThat(list("ldap:///" + BASE, "--name-server", dns.address(), "--starttls")
                            .exitedWith(4)
                            .err())
                    .contains("outside example.com", "Name it in the url");
        }
    }

    @Test
    void aDomainMaySayThatItHasNoDirectory() {
        try (NameServer dns = new NameServer("_ldap._tcp.example.com", new Target(0, 0, 389, "."))) {
            assertThat(list("ldap:///" + BASE, "--name-server", dns.address(), "--allow-unverified-server")
                            .exitedWith(4)
                            .err())
                    .contains("no SRV record");
        }
    }

    @Test
    void serversGoByPriorityAndShareTheLoadByWeight() {
        List<Target> targets =
                List.of(new Target(2, 99, 1, "spare"), new Target(1, 10, 1, "small"), new Target(1, 30, 1, "large"));
        Random random = new Random(1);
        List<List<Target>> orders = Stream.generate(() -> SrvRecords.inOrder(targets, random))
                .limit(1000)
                .toList();
        assertThat(orders).allMatch(order -> order.get(2).host().equals("spare"));
        assertThat(orders.stream()
                        .filter(order -> order.get(0).host().equals("large"))
                        .count())
                .isBetween(700L, 800L);
    }

    @Test
    void aBaseMayHoldBlanksAndAHostMayBeIpv6() {
        Settings settings = new Settings(
                Map.of("url", " LDAP://a/ou=Big Data, dc=x,ldaps://[::1]/ou=Big%20Data "), Map.of(), false);
        assertThat(ServerUrl.allIn(settings))
                .map(ServerUrl::toString)
                .containsExactly("ldap://a:389/ou=Big%20Data,%20dc=x", "ldaps://[::1]:636/ou=Big%20Data");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --url=                                 | 2 | no directory is named
            --url=localhost:389                    | 2 | is not of the form
            --url=http://localhost/dc=x            | 2 | is not of the form
            --url=ldap://localhost:port/dc=x       | 2 | is not of the form
            --url=ldap://localhost/grids           | 2 | is not of the form
            --url=ldap://localhost                 | 2 | lacks the base
            --url=ldap:///o=grids                  | 2 | names no host
            --url=ldap://me:hush@localhost/dc=x    | 2 | holds no account or password
            --timeout=soon                         | 2 | number of seconds
            --bind-dn=cn=me                        | 2 | needs password-file
            --password-file=/dev/null              | 1 | is empty
            --password-file=no-such-file           | 1 | does not exist
            --password-file=LICENSE --sasl=gssapi  | 2 | two ways to bind
            --password-file=pom.xml --bind-dn=me   | 4 | is not a DN
            --sasl=plain                           | 2 | external or gssapi
            --sasl=external                        | 2 | needs cert-file
            --sasl=external --cert-file=pom.xml    | 4 | over TLS
            --keytab=no-such-file                  | 1 | cannot read the keytab
            --starttls                             | 4 | does not offer StartTLS
            --starttls --ca-file=pom.xml           | 1 | holds no certificate
            """)
    void eachMistakeInTheSettingsIsNamed(String flags, int exitCode, String message) {
        Run run = Uncached.griddir(Map.of("GRIDDIR_URL", live.url()), (Object[]) ("listgrids " + flags).split(" "));
        assertThat(run.exitedWith(exitCode).err())
                .contains(message)
                .doesNotContain("hush")
                .hasLineCount(1);
    }

    private static String dead() {
        return "ldap://127.0.0.1:" + Scratch.freePort() + "/" + BASE;
    }

    private static Run list(String url, Object... flags) {
        return Uncached.griddir(Stream.concat(Stream.of("listgrids", "--url", url), Stream.of(flags))
                .toArray());
    }
}
