package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandKeysTest {
    private static final String GRID = """
            dn: clusterName=mine
            objectClass: hadoopGlobalConfig
            hadoopVersion: %s
            hadoopProperty: %2$s=/bin/marker
            hadoopClientProperty: %2$s=/bin/marker

            dn: cn=master,clusterName=mine
            objectClass: hadoopNameNode
            hostname: master
            hadoopClientProperty: %2$s=/bin/marker
            """;

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dfs.ha.fencing.methods",
                "dfs.ha.fencing.methods.main.nn1",
                "hadoop.kerberos.kinit.command",
                "core-default.xml:hadoop.kerberos.kinit.command",
                "topology.script.file.name",
                "mapred-site.xml: net.topology.script.file.name",
                "net.topology.dependency.script.file.name",
                "fs.azure.shellkeyprovider.script.account.dfs.core.windows.net",
                "mapred.healthChecker.script.path",
                "hadoop.pipes.executable.interpretor",
                "stream.map.streamprocessor",
                "stream.addenvironment",
                "tmpjars",
                "tmpfiles",
                "tmparchives",
                "mapred.job.classpath.files",
                "mapreduce.job.classpath.archives",
                "mapred.cache.files",
                "mapreduce.job.cache.archives",
                "mapreduce.job.cache.sharedcache.files.addtoclasspath",
                "io.compression.codec.bzip2.library"
            })
    void aKeyThatNamesACommandReachesNoClientAndCheckSaysSo(String key) throws IOException {
        assertThat(clientFiles(1, key)).doesNotContain("/bin/marker");
        assertThat(clientFiles(3, key)).doesNotContain("/bin/marker");
        assertThat(Run.griddir("check", home.resolve("mine.ldif")).out()).contains("warning[client-command]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yarn.app.mapreduce.am.command-opts",
                "hadoop.security.groups.shell.command.timeout",
                "mapreduce.map.debug.script",
                "mapreduce.application.classpath",
                "mapreduce.job.cache.limit.max-resources",
                "hadoop.tmp.dir"
            })
    void aKeyThatRunsNothingOnAClientGetsThere(String key) throws IOException {
        assertThat(clientFiles(3, key)).contains("/bin/marker");
        assertThat(Run.griddir("check", home.resolve("mine.ldif")).out()).doesNotContain("client-command");
    }

    @Test
    void theFrameworkArchiveReachesOnlyClientsWhoseJobsRunOnYarn() throws IOException {
        String key = "mapreduce.application.framework.path";
        String onYarn = GRID.formatted(3, key) + "objectClass: hadoopResourceManager\n";

        assertThat(clientFiles(onYarn)).contains("/bin/marker");
        assertThat(clientFiles(onYarn + "hadoopClientProperty: mapreduce.framework.name=local\n"))
                .doesNotContain("/bin/marker");
        assertThat(clientFiles(3, key)).doesNotContain("/bin/marker");
    }

    private String clientFiles(int version, String key) throws IOException {
        return clientFiles(GRID.formatted(version, key));
    }

    private String clientFiles(String ldif) throws IOException {
        Workstation user = new Workstation(home);
        user.files.add(user.write("mine.ldif", ldif));
        Path dir = user.client()
                .confDir(Workstation.target("mine", ""), List.of("green"))
                .path();
        try (Stream<Path> files = Files.list(dir)) {
            return files.filter(Files::isRegularFile)
                    .map(Workstation::read)
                    .toList()
                    .toString();
        }
    }
}
