package org.griddir.testing;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** Waits on a condition that gives no signal of its own. */
public final class Await {
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private Await() {}

    /** A condition that throws counts as not yet met. */
    public static void until(String what, Callable<Boolean> condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        Exception last = null;
        while (Instant.now().isBefore(deadline)) {
            try {
                if (condition.call()) {
                    return;
                }
            } catch (Exception e) {
                last = e;
            }
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
        throw new AssertionError("gave up waiting until " + what, last);
    }
}
