package org.griddir.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PollTest {
    @Test
    void withNoTimeTheConditionIsStillTestedOnce() {
        assertThat(Poll.upTo(Duration.ZERO).until(() -> true)).isTrue();
        assertThat(Poll.upTo(Duration.ZERO).until(() -> false)).isFalse();
    }

    @Test
    void theFirstResultThatIsPresentIsReturned() {
        AtomicInteger attempts = new AtomicInteger();

        Optional<Integer> result = Poll.upTo(Duration.ofMinutes(1))
                .every(Duration.ofMillis(1))
                .untilPresent(() -> attempts.incrementAndGet() < 3 ? Optional.empty() : Optional.of(attempts.get()));

        assertThat(result).contains(3);
    }
}
