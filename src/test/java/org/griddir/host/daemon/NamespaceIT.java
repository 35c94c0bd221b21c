package org.griddir.host.daemon;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.griddir.model.HadoopVersion;
import org.griddir.testing.Await;
import org.griddir.testing.LdapServer;
import org.griddir.testing.LiveGrid;
import org.griddir.testing.LiveHost;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real NameNodes through failed formats, mistyped name dirs, and an upgrade that is rolled back. */
@Tag("live")
@Tag("host")
class NamespaceIT {
    private static final String SINGLE = """
            dn: clusterName=red

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode,hadoopDataNode
            hostname: @1
            dfs.name.dir: ${griddir.conf.dir}-%s
            """;

    private static final String PAIR = """
            dn: clusterName=red

            dn: cn=masters,clusterName=red
            objectClass: hadoopNameNode
            hostname: @1,@2

            dn: cn=journal,clusterName=red
            objectClass: hadoopJournalNode
            hostname: @1
            """;

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void aNamespaceOutlastsAKilledFormatAMistypedDirAndARollback(HadoopVersion version) {
        try (LdapServer directory = LdapServer.Kind.SERVE.start();
                LiveGrid grid = new LiveGrid(version, directory, SINGLE.formatted("name"))) {
            LiveHost host = grid.host(1);
            Path names = host.dir().resolve("conf-name");
            killFormatWithHadoop(host, names);
            host.griddir("format").succeeded();
            host.griddir("boot").succeeded();
            put(host, "/before");
            host.griddir("stop").succeeded();

            Path mistyped = grid.file(SINGLE.formatted("nmae"));
            assertThat(host.griddir("boot", "namenode", "--ldif", mistyped)
                            .exitedWith(1)
                            .err())
                    .contains(names.toString())
                    .doesNotContain("griddir format");
            assertThat(host.griddir("format", "--ldif", mistyped).exitedWith(1).err())
                    .contains("it is in " + names, "--allow second-namespace");
            assertThat(host.dir().resolve("conf-nmae")).doesNotExist();

            host.griddir("boot", "namenode", "--", "-upgrade").succeeded();
            host.griddir("boot").succeeded();
            put(host, "/after");
            host.griddir("stop").succeeded();
            host.griddir("boot", "namenode", "--", "-rollback").succeeded();
            host.griddir("boot", "datanode", "--", "-rollback").succeeded();

            Await.until(
                    "the old file is read",
                    () -> host.run("hadoop", "fs", "-cat", "/before").out().equals("/before"));
            assertThat(host.run("hadoop", "fs", "-ls", "/").succeeded().out()).doesNotContain("/after");
            host.griddir("status").succeeded();
        }
    }

    @Test
    void theSecondOfAPairOnlyEverCopiesTheFirst() {
        try (LdapServer directory = LdapServer.Kind.SERVE.start();
                LiveGrid grid = new LiveGrid(HadoopVersion.THREE, directory, PAIR)) {
            LiveHost first = grid.host(1);
            LiveHost second = grid.host(2);
            Path copy = second.dir().resolve("tmp/dfs/name");
            first.griddir("format").succeeded();

            assertThat(second.griddir("format", "--allow", "second-namespace")
                            .exitedWith(1)
                            .err())
                    .contains("the shared journal already holds a file system", first.address());
            assertThat(copy).isEmptyDirectory();

            first.griddir("boot").succeeded();
            Path images = first.dir().resolve("tmp/dfs/name/current");
            Path image = images.resolve("fsimage_0000000000000000000");
            Scratch.unchecked(() -> Files.move(image, images.resolve("away")));
            assertThat(second.griddir("format").exitedWith(1).err()).contains("could not copy");
            assertThat(copy).isEmptyDirectory();

            Scratch.unchecked(() -> Files.move(images.resolve("away"), image));
            assertThat(second.griddir("format").succeeded().out()).contains("formatted as a standby");
            assertThat(second.griddir("boot", "namenode", "--", "-rollback")
                            .exitedWith(1)
                            .err())
                    .contains("its partner at " + first.address());
        }
    }

    /** As a power cut would, once Hadoop has begun to write. */
    private static void killFormatWithHadoop(LiveHost host, Path names) {
        try (ServerProcess format = new ServerProcess(
                host.dir().resolve("format.log"), host.variables(), ServerProcess.griddir("format"))) {
            ProcessHandle griddir = ProcessHandle.of(format.pid()).orElseThrow();
            while (!Files.exists(names.resolve("current/VERSION"))
                    && !Files.exists(names.resolve("current/fsimage"))
                    && griddir.isAlive()) {
                Thread.onSpinWait();
            }
            List<ProcessHandle> hadoop = griddir.descendants().toList();
            griddir.destroyForcibly();
            hadoop.forEach(ProcessHandle::destroyForcibly);
            assertThat(hadoop).as(format.log()).isNotEmpty();
        }
    }

    private static void put(LiveHost host, String path) {
        Path file = Scratch.write(host.dir().resolve("upload"), path);
        host.run("hadoop", "dfsadmin", "-safemode", "wait").succeeded();
        Await.until("the DataNode takes " + path, () -> {
            Run put = host.run("hadoop", "fs", "-put", file, path);
            if (put.exitCode() != 0) {
                host.run("hadoop", "fs", "-rm", path);
            }
            return put.exitCode() == 0;
        });
    }
}
