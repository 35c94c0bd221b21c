package org.griddir.importer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.griddir.testing.Folders.chmod;
import static org.griddir.testing.Folders.put;
import static org.griddir.testing.Folders.xml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.griddir.model.ShellWords;
import org.griddir.testing.Run;
import org.griddir.testing.ServerProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types the commands of docs/moving-in.md into a shell, and expects the output that the page shows. */
class MovingInGuideIT {
    private static final Pattern EXAMPLE = Pattern.compile("(?m)^    \\$ (.*)\n((?:(?:    (?!\\$ ).*)?\n)*)");

    @Test
    void theExamplesPrintWhatTheGuideShows(@TempDir Path desk) throws IOException {
        for (String host : List.of("master", "node1", "node4")) {
            put(desk.resolve(host + "/core-site.xml"), xml("fs.defaultFS=hdfs://master:8020"));
            put(
                    desk.resolve(host + "/hdfs-site.xml"),
                    xml("dfs.datanode.data.dir=" + (host.equals("node4") ? "/d1" : "/d1,/d2")));
            put(desk.resolve(host + "/workers"), "node1\nnode2\nnode3\nnode4\n");
            put(desk.resolve(host + "/hdfs.keytab"), "keys");
        }
        chmod(Files.createDirectory(desk.resolve("local")), "rwxr-xr-x");
        String griddir = ServerProcess.griddir().stream()
                .map(String::valueOf)
                .map(ShellWords::quote)
                .collect(joining(" "));
        Map<String, String> settings =
                Map.of("GRIDDIR_LOCAL_DIR", desk + "/local", "GRIDDIR_STATE_DIR", desk + "/state");

        assertThat(EXAMPLE.matcher(Files.readString(Path.of("docs/moving-in.md")))
                        .results())
                .hasSizeGreaterThan(4)
                .allSatisfy(example -> {
                    String script = "cd \"$0\"; griddir() { " + griddir + " \"$@\"; }; exec 2>&1; " + example.group(1);
                    String shown = example.group(2).replaceAll("(?m)^    ", "").strip();
                    assertThat(Run.program(settings, "bash", "-c", script, desk)
                                    .out()
                                    .strip()
                                    .replace(desk.toString(), "/home/ada"))
                            .isEqualTo(shown);
                });
    }
}
