package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class AwaitTest {
    @Test
    void aConditionThatIsNeverMetFailsWithItsLastCause() {
        assertThatThrownBy(() -> Await.until("it answers", Duration.ZERO, () -> {
                    throw new AssertionError("exit code 4");
                }))
                .hasMessageContainingAll("it answers", "exit code 4")
                .hasRootCauseMessage("exit code 4");
    }
}
