package org.griddir.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.griddir.host.daemon.DaemonStatus;
import org.griddir.json.JsonValue;
import org.griddir.os.ProgramResult;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostAnswerTest {
    /** As the first release prints it, with no version. */
    private static final String RELEASED = """
            {
              "grid" : "red",
              "host" : "nn",
              "revision" : null,
              "daemons" : [ {
                "name" : "namenode",
                "state" : "stopped",
                "pid" : null,
                "user" : "hdfs",
                "assigned" : true,
                "ports" : [ ],
                "changed" : [ ]
              } ]
            }
            """;

    private static final String ONE_LINE = """
            {"formatVersion":%s,"grid":"red","more":{},"daemons":[{"name":"later","state":"new"},{"name":"datanode","state":"%s"}]}
            """;

    @Test
    void theFirstReleaseIsUnderstood() {
        HostAnswer answer = parse(RELEASED);

        assertThat(answer.silence()).isEmpty();
        assertThat(answer.daemons()).isEqualTo(Map.of(HdfsDaemons.NAME_NODE, DaemonStatus.State.STOPPED));
    }

    @Test
    void layoutBannersAndUnknownFieldsOrDaemonsDoNotMatter() {
        HostAnswer answer = parse("{ Welcome }\n{\n \"motd\" : 1\n}\n" + ONE_LINE.formatted(1, "stale") + "Bye\n");

        assertThat(answer.daemons()).isEqualTo(Map.of(HdfsDaemons.DATA_NODE, DaemonStatus.State.STALE));
    }

    @Test
    void aLaterFormatOrAnUnknownStateIsNotGuessedAt() {
        assertThat(parse(ONE_LINE.formatted(2, "running")).silence().orElseThrow())
                .contains("Upgrade griddir here");
        assertThat(parse(ONE_LINE.formatted(1, "paused")).silence()).isPresent();
    }

    @Test
    void statusNamesItsFormat(@TempDir Path dir) {
        Map<String, String> variables = Map.of(
                "GRIDDIR_STATE_DIR",
                dir.toString(),
                "GRIDDIR_CONF_DIR",
                dir.resolve("conf").toString());

        String status = Run.griddir(variables, "status", "--json").out();

        assertThat(JsonValue.parse(status).orElseThrow().get("formatVersion").number())
                .hasValue(HostAnswer.FORMAT_VERSION);
    }

    private static HostAnswer parse(String output) {
        return HostAnswer.parse(new ProgramResult(0, output), "red");
    }
}
