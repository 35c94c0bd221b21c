package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.griddir.model.HadoopVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HadoopConfigurationIT {
    @TempDir
    Path confDir;

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void readsValuesAndFinalMarksWithoutDefaults(HadoopVersion version) throws IOException {
        write("core-site.xml", "<name>root</name><value>/data</value>");
        write("hdfs-site.xml", "<name>folder</name><value>${root}/name</value><final>true</final>");

        HadoopConfiguration configuration = HadoopConfiguration.ofDirectory(version, confDir);

        assertThat(configuration.keys()).containsExactly("folder", "root");
        assertThat(configuration.raw("folder")).hasValue("${root}/name");
        assertThat(configuration.expanded("folder")).hasValue("/data/name");
        assertThat(configuration.isFinal("folder")).isTrue();
        assertThat(configuration.isFinal("root")).isFalse();
        assertThat(configuration.raw("dfs.replication")).isEmpty();
    }

    @Test
    void onlyHadoopThreeTakesAnOldKeyForItsSuccessor() throws IOException {
        Path file = write("mapred-site.xml", "<name>io.sort.mb</name><value>200</value><final>true</final>");

        HadoopConfiguration three = HadoopConfiguration.ofFiles(HadoopVersion.THREE, file);

        assertThat(three.keys()).containsExactly("mapreduce.task.io.sort.mb");
        assertThat(three.raw("mapreduce.task.io.sort.mb")).hasValue("200");
        assertThat(three.isFinal("io.sort.mb")).isTrue();
        assertThat(HadoopConfiguration.ofFiles(HadoopVersion.ONE, file).raw("mapreduce.task.io.sort.mb"))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void malformedXmlIsAFailureNotAnEmptyConfiguration(HadoopVersion version) throws IOException {
        Path file = write("core-site.xml", "<name>a & b</name>");

        assertThatThrownBy(() -> HadoopConfiguration.ofFiles(version, file))
                .hasMessageStartingWith("Hadoop " + version.major() + " failed");
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE", "THREE"})
    void anInstallHasItsExamples(HadoopVersion version) {
        assertThat(HadoopInstall.of(version).examplesJar()).isRegularFile();
    }

    private Path write(String file, String property) throws IOException {
        return Files.writeString(
                confDir.resolve(file), "<configuration><property>" + property + "</property></configuration>");
    }
}
