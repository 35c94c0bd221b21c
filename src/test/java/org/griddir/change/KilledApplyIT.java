package org.griddir.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.change.Desk.GRID;
import static org.griddir.change.Desk.RED;

import com.unboundid.ldap.sdk.SearchScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.griddir.ldap.read.Directory;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LdapServer.Kind;
import org.griddir.testing.Relay;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.StoredHistory;
import org.griddir.testing.Uncached;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KilledApplyIT {
    private static final String GREEN =
            GRID.replace("red", "green").replace("node", "leaf").replace("hostname: master", "hostname: root");
    private static final String FILES = StoredHistory.files(2, 30_000, 1);
    private static final String CHANGED =
            GRID.replace("replication: 3", "replication: 2").replace("1-9", "2-10");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"SERVE", "OPENLDAP"})
    void readersWithNoSavedCopyGetTheLastFinishedRevision(Kind kind) throws IOException {
        Desk desk = new Desk(kind.shared(), folder);
        desk.apply(GRID + FILES).succeeded();
        render(desk, "node1", "before").succeeded();
        killBeforeTheRecord(desk, CHANGED + FILES);

        assertThat(render(desk, "node1", "after").succeeded().err()).contains("unfinished change", "revision 1");
        assertThat(Scratch.read(folder.resolve("after/conf/hdfs-site.xml")).replace("/after/", "/before/"))
                .isEqualTo(Scratch.read(folder.resolve("before/conf/hdfs-site.xml")));
        assertThat(folder.resolve("after/conf/file1.bin"))
                .hasSameBinaryContentAs(folder.resolve("before/conf/file1.bin"));
        assertThat(render(desk, "node1", "after").succeeded().err()).contains("Using the saved copy");
        assertThat(render(desk, "node10", "new").exitedWith(4).err()).contains("unfinished change");
        assertThat(Uncached.griddir(desk.server().asReader(), "env", "red")
                        .succeeded()
                        .err())
                .contains("revision 1");
        desk.assertHolds(GRID + FILES);

        desk.apply(CHANGED + FILES, "--force").succeeded();
        render(desk, "node1", "after").exitedWith(5);
    }

    @Test
    void theyAlsoGetWhatWasLoadedWithoutGriddir() throws IOException {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.server().load(desk.file(GRID));
        killBeforeTheRecord(desk, CHANGED);

        render(desk, "node1", "new").succeeded();
        desk.assertHolds(GRID);
    }

    @Test
    void otherGridsGoOnAndAKilledFirstApplyCanBeDeleted() throws IOException {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(GREEN).succeeded();
        render(desk, "leaf9", "leaf").succeeded();
        killBeforeTheRecord(desk, GRID);

        for (List<String> command :
                List.of(List.of("listgrids", "-l"), List.of("show"), List.of("export"), List.of("check", "--json"))) {
            Run run = Uncached.griddir(desk.server().asReader(), command.toArray())
                    .succeeded();
            assertThat(run.out()).contains("green").doesNotContain("node1");
            assertThat(run.err()).contains("Grid red is left out", "griddir delete red --force");
        }
        desk.apply(GREEN.replace("1-9", "1-8")).succeeded();
        render(desk, "leaf9", "leaf").exitedWith(5);
        render(desk, "node1", "node").exitedWith(4);

        assertThat(desk.run("delete", "red", "--yes").exitedWith(1).err()).contains("unfinished change", "--force");
        desk.run("delete", "red", "--yes", "--force").succeeded();
        assertThat(Uncached.griddir(desk.server().asReader(), "listgrids").err())
                .isEmpty();
        assertThat(desk.apply(GRID).succeeded().out()).contains("revision 1");
    }

    @ParameterizedTest
    @EnumSource
    void deleteAsksNeedsForceForHdfsAndLeavesNothing(Kind kind) throws Exception {
        Desk desk = new Desk(kind.shared(), folder);
        desk.apply(GRID + FILES + "\ndn: cn=a.txt,cn=workers,clusterName=red\nhadoopFileContent: a\n")
                .succeeded();
        desk.apply("dn: clusterName=edge\n\ndn: cn=all,clusterName=edge\nhostname: edge1\n")
                .succeeded();

        assertThat(desk.run("delete", "red", "--yes").exitedWith(1).err()).contains("namenode", "--force");
        assertThat(desk.run("delete", "red", "--force").exitedWith(2).err()).contains("--yes");
        Run.griddir(desk.server().asReader(), "delete", "red", "--yes", "--force")
                .exitedWith(1);
        desk.run("delete", "rde", "--yes", "--force").exitedWith(4);
        desk.run("delete", "RED", "--yes", "--force").succeeded();

        assertThat(new Directory(desk.server().settings(desk.server().reader())).gridNames())
                .containsExactly("edge");
        desk.run("delete", "edge", "--yes").succeeded();
    }

    @Test
    void deleteLeavesAGridThatHoldsAForeignEntry() {
        Desk desk = new Desk(Kind.SERVE.shared(), folder);
        desk.apply(GRID).succeeded();
        desk.server().modify("dn: ou=notes,%s\nobjectClass: organizationalUnit\nou: notes\n".formatted(RED));

        assertThat(desk.run("delete", "red", "--yes", "--force").exitedWith(1).err())
                .contains("ou=notes", "nothing was deleted");
        assertThat(render(desk, "node1", "host").succeeded().err()).doesNotContain("unfinished");
    }

    @Test
    void aDeleteThatIsKilledAtAnyWriteIsFinishedByTheNext() throws IOException {
        for (int write = 2; write <= 7; write++) {
            Desk desk = new Desk(Kind.SERVE.shared(), folder);
            desk.apply(GRID).succeeded();
            int last = write;
            AtomicInteger writes = new AtomicInteger();
            try (Relay relay = new Relay(
                    desk.server(), request -> !request.isWrite() || writes.incrementAndGet() < last, Relay.Gate.OPEN)) {
                assertThat(Run.griddir(relay.as(desk.server().writer()), "delete", "red", "--yes", "--force")
                                .exitedWith(4)
                                .err())
                        .contains("delete red --force");
            }
            desk.run("delete", "red", "--yes", "--force").succeeded();
        }
    }

    private Run render(Desk desk, String host, String home) {
        Path dir = folder.resolve(home);
        return Run.griddir(
                desk.server().asReader(),
                "render",
                "--host",
                host,
                "--conf-dir",
                dir.resolve("conf"),
                "--state-dir",
                dir.resolve("state"),
                "--local-dir",
                dir.resolve("local"));
    }

    /** Cuts the connection once the last entry, the workers' group, is as the file has it. */
    private static void killBeforeTheRecord(Desk desk, String ldif) throws IOException {
        String host = ldif.contains("2-10") ? "node10" : "node1";
        try (var watcher = desk.server().connect(desk.server().reader());
                Relay relay = new Relay(
                        desk.server(),
                        request -> !request.isWrite()
                                || Scratch.unchecked(() ->
                                        watcher.search(LdapServer.BASE, SearchScope.SUB, "(hostname=" + host + ")")
                                                        .getEntryCount()
                                                == 0),
                        Relay.Gate.OPEN)) {
            desk.apply(relay.as(desk.server().writer()), ldif).exitedWith(4);
        }
    }
}
