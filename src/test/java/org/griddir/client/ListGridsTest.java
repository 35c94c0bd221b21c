package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.stream.Stream;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;

class ListGridsTest {
    @Test
    void namesComeOneALineAndSorted() {
        assertThat(listGrids().out()).isEqualTo("attic\nblue\ncyan\ngreen\nred\nvault\n");
    }

    @Test
    void theTableAddsWhatHelpsToChoose() {
        assertThat(listGrids("-l").out().replaceAll(" +", " ").lines())
                .contains("red 1.2.1 hdfs://red-nn:8020 jt1,jt2 Production", "attic 3 viewfs://attic -");
    }

    @Test
    void jsonHasTheSame() throws IOException {
        JsonNode cyan = new ObjectMapper().readTree(listGrids("--json").out()).at("/grids/2");

        assertThat(cyan).hasToString("""
                {"name":"cyan","version":"3","fileSystem":"hdfs://main","jobMasters":["adhoc","batch"],"description":null}""");
    }

    private static Run listGrids(String... options) {
        return Run.griddir(Stream.concat(Stream.of("listgrids", "--ldif", Workstation.GRIDS), Stream.of(options))
                        .toArray())
                .succeeded();
    }
}
