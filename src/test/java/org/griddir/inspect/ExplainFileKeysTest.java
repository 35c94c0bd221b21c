package org.griddir.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainFileKeysTest {
    private static final String GRID = """
            dn: clusterName=red
            objectClass: hadoopGlobalConfig
            hadoopVersion: 3
            hadoopProperty: log4j.properties:log4j.logger.org.example=DEBUG
            hadoopProperty: hadoop-metrics2.properties:fs.default.name=kept

            dn: cn=master,clusterName=red
            objectClass: hadoopNameNode
            hostname: master
            """;

    @TempDir
    Path dir;

    @Test
    void aKeyOfAPropertiesFileShowsItsOrigin() throws IOException {
        assertThat(explain("log4j.properties:log4j.logger.org.example").out())
                .contains("log4j.logger.org.example = DEBUG", "from grid red");
    }

    @Test
    void aKeyOfAPropertiesFileKeepsItsSpelling() throws IOException {
        assertThat(explain("hadoop-metrics2.properties:fs.default.name").out()).contains("fs.default.name = kept");
    }

    @Test
    void aKeyInTheTextOfAWholeFileIsFound() throws IOException {
        assertThat(explain("log4j.properties:log4j.rootLogger").out())
                .contains("log4j.rootLogger = ", "Hadoop logs nothing without it");
    }

    @Test
    void anUnsetKeyOfItsUsualFileShowsItsDefault() throws IOException {
        assertThat(explain("hdfs-site.xml:dfs.blocksize").out()).contains("dfs.blocksize is not set", "134217728");
    }

    @Test
    void aMisspeltKeyGetsASuggestionWithItsFile() throws IOException {
        assertThat(explain("log4j.properties:log4j.logger.org.exmaple").err())
                .contains("Did you mean \"log4j.properties:log4j.logger.org.example\"?");
    }

    private Run explain(String key) throws IOException {
        return Run.griddir("explain", "master", key, "--ldif", Files.writeString(dir.resolve("red.ldif"), GRID));
    }
}
