package org.griddir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import org.griddir.client.GridPath;

/** Any argument is left alone, or is parted into a grid and an absolute path with nothing lost. */
class GridPathFuzzTest {
    @FuzzTest(maxDuration = "1m")
    void argument(byte[] input) {
        String word = new String(input, UTF_8);

        GridPath.parse(word).ifPresent(path -> {
            assertThat(path.grid() + ":" + path.path()).isEqualTo(word);
            assertThat(path.grid())
                    .doesNotStartWith("-")
                    .doesNotContain("/", ":")
                    .isNotIn("file", "hdfs", "s3a");
            assertThat(path.path()).startsWith("/").doesNotStartWith("//");
        });
    }
}
