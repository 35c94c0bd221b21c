package org.griddir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainRenderTest {
    @Test
    void itWritesAndSaysWhatTheFullParserWould(@TempDir Path dir) {
        Map<String, String> variables = new TreeMap<>(LdapServer.Kind.SERVE
                .shared()
                .load(Path.of("ldif-examples/simple.ldif"))
                .asReader());
        variables.put("HOME", dir.toString());
        variables.put("GRIDDIR_STATE_DIR", dir + "/state");

        for (String host : List.of("node1", "stranger")) {
            Run plain = Run.griddir(variables, "render", "--host", host, "--out", dir.resolve("plain"));
            Run parsed = Run.griddir(variables, "render", "--host=" + host, "--out", dir.resolve("parsed"));

            assertThat(plain)
                    .isEqualTo(new Run(parsed.exitCode(), parsed.out().replace("parsed", "plain"), parsed.err()));
        }
        assertThat(dir.resolve("plain/hdfs-site.xml")).hasSameBinaryContentAs(dir.resolve("parsed/hdfs-site.xml"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "render --json",
                "render --out --json",
                "render --diff a",
                "render --url a --url b",
                "render --hots a",
                "boot"
            })
    void anythingElseIsLeftToTheFullParser(String call) {
        assertThat(PlainRender.of(List.of(call.split(" ")))).isEmpty();
    }
}
