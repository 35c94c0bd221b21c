package org.griddir.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridVersionTest {
    private static final GridVersion KNOWN = version(3, "a", 10, 30, 30);

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the same, 3, a, 10, 30, 30, false",
        "the next, 4, a, 10, 40, 40, false",
        "a replica that lags, 2, a, 10, 20, 20, true",
        "one that lags by less than a second, 2, a, 10, 30, 30, true",
        "one that lags at a revision whose author's clock was ahead, 2, a, 10, 20, 99, true",
        "one from before the first apply, 0, a, 10, 10, , true",
        "restored and then changed, 2, a, 10, 40, 40, false",
        "restored and then changed by an author whose clock is behind, 2, a, 10, 40, 20, false",
        "the history from before a restore, 7, a, 10, 25, 25, true",
        "made anew, 1, b, 40, 40, 40, false",
        "made anew within the second, 1, b, 30, 30, 30, false",
        "made anew with ldapadd, 0, b, 40, 40, , false",
        "the grid from before it was made anew, 9, z, 1, 9, 9, true"
    })
    void whatIsOlder(String what, long revision, String id, int created, int stored, Integer changed, boolean older) {
        assertThat(version(revision, id, created, stored, changed).isOlderThan(KNOWN))
                .isEqualTo(older);
    }

    @Test
    void aGridWithNoRevisionAndNoTimesIsNewOnlyOnTheServerThatHadTheFormerOne() {
        assertThat(undated(0, "a:389").isOlderThan(undated(3, "a:389"))).isFalse();
        assertThat(undated(0, "b:389").isOlderThan(undated(3, "a:389"))).isTrue();
        assertThat(undated(0, "b:389").isOlderThan(undated(0, "a:389"))).isFalse();
    }

    private static GridVersion undated(long revision, String server) {
        return new GridVersion(
                revision,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(server),
                false);
    }

    private static GridVersion version(long revision, String id, int created, int stored, Integer changed) {
        return new GridVersion(
                revision,
                Optional.of(id),
                Optional.of(Instant.ofEpochSecond(created)),
                Optional.of(Instant.ofEpochSecond(stored)),
                Optional.ofNullable(changed).map(Instant::ofEpochSecond),
                Optional.empty(),
                false);
    }
}
