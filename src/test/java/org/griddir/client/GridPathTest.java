package org.griddir.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridPathTest {
    @ParameterizedTest
    @CsvSource({"red:/, red, /", "red:/a b/*, red, /a b/*", "Red-2.x:/a:/b, Red-2.x, /a:/b", "red:/a//b, red, /a//b"})
    void aNameAColonAndOneSlashMakeAGridPath(String word, String grid, String path) {
        assertThat(GridPath.parse(word)).contains(new GridPath(grid, path));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/a",
                "a/b:/c",
                "red:",
                "bob:staff",
                "hdfs://nn/a",
                "hdfs:/a",
                "file:/a",
                "s3a://b/k",
                "other://b",
                "k=red:/a",
                "-Dx:/a",
                ":/a"
            })
    void everyOtherWordIsHadoops(String word) {
        assertThat(GridPath.parse(word)).isEmpty();
    }
}
