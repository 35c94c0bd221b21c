package org.griddir.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.griddir.testing.Await;
import org.griddir.testing.Folders;
import org.griddir.testing.LdapServer;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A host never goes back by itself, yet follows a grid that was restored or made anew. */
class OlderRevisionsIT {
    private static final Path RELEASED = Path.of("src/test/resources/org/griddir/host/released-revision-3.tar");

    @TempDir
    Path temp;

    @Test
    void aReplicaThatWasAwayTakesNoHostOrClientBack() {
        try (OpenLdap provider = OpenLdap.provider();
                OpenLdap replica = provider.replica()) {
            TestHost old = host("edge", provider);
            TestHost added = host("added", provider);
            TestHost removed = host("removed", provider);
            TestHost client = host("client", provider);
            apply(provider, "first", "edge", "removed");
            replica.awaitLevelWith(provider);
            replica.stop();
            removed.render(provider.url()).succeeded();
            apply(provider, "second", "edge", "added");
            old.render(provider.url()).succeeded();
            added.render(provider.url()).succeeded();
            removed.render(provider.url()).exitedWith(5);
            client.render(provider.url(), "--client").succeeded();
            provider.stop();
            replica.start();

            String both = provider.url() + " " + replica.url();
            for (TestHost host : List.of(old, added, added)) {
                assertThat(host.render(both).succeeded().err())
                        .contains(
                                "with revision 1",
                                "older than revision 2",
                                "apply --new-revision",
                                "Using the saved copy");
                assertThat(host.round()).isEqualTo("second");
            }
            assertThat(old.run(both, "status").succeeded().out()).contains("runs from its saved copy", "older than");
            removed.render(both).exitedWith(4);
            assertThat(client.render(both, "--client").succeeded().err()).contains("older than revision 2");
            assertThat(client.round()).isEqualTo("second");

            provider.start();
            assertThat(old.render(replica.url() + " " + provider.url())
                            .succeeded()
                            .err())
                    .isEmpty();
        }
    }

    @Test
    void aReplicaFromBeforeTheFirstApplyOrOfTheFormerGridIsOlder() {
        try (OpenLdap provider = OpenLdap.provider();
                OpenLdap replica = provider.replica()) {
            TestHost host = host("edge", provider);
            provider.load(TestHost.grid(temp, "red", "loaded", "edge"));
            replica.awaitLevelWith(provider);
            replica.stop();
            apply(provider, "applied", "edge");
            host.render(provider.url()).succeeded();
            provider.stop();
            replica.start();
            assertThat(host.render(replica.url()).succeeded().err()).contains("with no revision");
            assertThat(host.round()).isEqualTo("applied");

            provider.start();
            replica.stop();
            replica.start();
            replica.awaitLevelWith(provider);
            replica.stop();
            awaitNextSecond();
            provider.clear();
            apply(provider, "anew", "edge");
            assertThat(host.render(provider.url()).succeeded().err()).isEmpty();
            provider.stop();
            replica.start();
            assertThat(host.render(replica.url()).succeeded().err())
                    .contains("with revision 2", "older than revision 1");
            assertThat(host.round()).isEqualTo("anew");
        }
    }

    @Test
    void aRestoredGridReachesItsHostsWithTheCommandThatTheyName() {
        try (OpenLdap server = OpenLdap.provider()) {
            TestHost host = host("edge", server);
            apply(server, "first", "edge");
            server.backUpTo(temp.resolve("backup"));
            apply(server, "second", "edge");
            apply(server, "third", "edge");
            host.render(server.url()).succeeded();
            server.restoreFrom(temp.resolve("backup"));
            assertThat(host.render(server.url()).succeeded().err())
                    .contains("griddir export red >red.ldif && griddir apply --new-revision red.ldif");
            assertThat(host.round()).isEqualTo("third");

            awaitNextSecond();
            String export =
                    Run.griddir(server.asWriter(), "export", "red").succeeded().out();
            Run.griddir(
                            server.asWriter(),
                            "apply",
                            "--new-revision",
                            "--yes",
                            Scratch.write(temp.resolve("red.ldif"), export))
                    .succeeded();
            assertThat(host.render(server.url()).succeeded().err()).isEmpty();
            assertThat(host.round()).isEqualTo("first");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGridThatIsMadeAnewReachesItsHosts(LdapServer.Kind kind) {
        LdapServer server = kind.shared();
        TestHost host = host("edge", server);
        apply(server, "first", "edge");
        apply(server, "second", "edge");
        host.render(server.url()).succeeded();
        server.clear();
        server.load(TestHost.grid(temp, "red", "anew", "edge"));

        assertThat(host.render(server.url()).succeeded().err()).isEmpty();
        assertThat(host.round()).isEqualTo("anew");
    }

    @Test
    void aStateDirThatFellBehindDoesNotTakeTheConfDirBack() {
        LdapServer server = LdapServer.Kind.SERVE.shared();
        TestHost host = host("edge", server);
        apply(server, "first", "edge");
        host.render(server.url()).succeeded();
        // No file can be replaced while its draft's name is taken, which is what a full disk does too.
        Folders.put(host.saved().resolve("unfinished/obstacle"), "");
        apply(server, "second", "edge");
        assertThat(host.render(server.url()).succeeded().err()).contains("cannot save a copy");

        host.render(TestHost.deadUrl()).succeeded();
        assertThat(host.round()).isEqualTo("second");
        assertThat(host.run(server.url(), "status", "--json").succeeded().out()).contains("\"revision\" : 2");

        server.modify("dn: clusterName=red," + LdapServer.BASE
                + "\nchangetype: modify\nreplace: hadoopProperty\nhadoopProperty: round=edited\n");
        host.render(server.url()).succeeded();
        host.render(TestHost.deadUrl()).succeeded();
        assertThat(host.round()).isEqualTo("edited");
    }

    @Test
    void whatTheFirstReleaseStoredProtectsFromTheFirstRun() {
        LdapServer server = LdapServer.Kind.SERVE.shared();
        TestHost host = host("edge", server);
        apply(server, "first", "edge");
        unpackReleased(host);
        assertThat(host.render(server.url()).succeeded().err()).contains("older than revision 3");
        assertThat(host.round()).isEqualTo("third");

        awaitNextSecond();
        apply(server, "second", "edge");
        host.render(TestHost.deadUrl()).succeeded();
        assertThat(host.render(server.url()).succeeded().err()).isEmpty();
        assertThat(host.round()).isEqualTo("second");
    }

    @Test
    void aConfDirOfTheFirstReleaseThatIsAheadOfItsSavedCopyStays() throws IOException {
        LdapServer server = LdapServer.Kind.SERVE.shared();
        TestHost host = host("edge", server);
        unpackReleased(host);
        Path coreSite = host.conf().resolve("core-site.xml");
        Files.writeString(coreSite, Files.readString(coreSite).replace("third", "fourth"));
        awaitNextSecond();
        Run.program(Map.of(), "touch", "-h", host.conf().resolve(".griddir/current"))
                .succeeded();

        assertThat(host.render(TestHost.deadUrl()).exitedWith(4).err()).contains("was written after the saved copy");
        assertThat(host.round()).isEqualTo("fourth");
    }

    private static void unpackReleased(TestHost host) {
        Path folder = host.folder().resolve(host.name());
        Scratch.unchecked(() -> Files.createDirectories(folder));
        Run.program(Map.of(), "tar", "-xomf", RELEASED.toAbsolutePath(), "-C", folder)
                .succeeded();
    }

    // Servers count whole seconds.
    private static void awaitNextSecond() {
        Instant next = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusMillis(1050);
        Await.until("the next second has begun", () -> Instant.now().isAfter(next));
    }

    private TestHost host(String name, LdapServer server) {
        return new TestHost(temp, name, server.reader());
    }

    private void apply(LdapServer server, String round, String... hosts) {
        Run.griddir(server.asWriter(), "apply", "--yes", TestHost.grid(temp, "red", round, hosts))
                .succeeded();
    }
}
