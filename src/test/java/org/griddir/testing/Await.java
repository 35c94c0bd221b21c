package org.griddir.testing;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.griddir.os.Stopwatch;

/** Waits on a condition that gives no signal of its own. */
public final class Await {
    private static final Duration LIMIT = Duration.ofMinutes(4);
    private static final Duration POLL = Duration.ofMillis(200);

    private Await() {}

    /** A condition that throws, or fails an assertion, is not yet met. If it is never met, its last failure is the cause. */
    public static void until(String what, Callable<Boolean> condition) {
        until(what, LIMIT, condition);
    }

    static void until(String what, Duration limit, Callable<Boolean> condition) {
        Stopwatch waiting = new Stopwatch();
        Throwable last = null;
        do {
            try {
                if (condition.call()) {
                    return;
                }
            } catch (Exception | AssertionError failure) {
                last = failure;
            }
            LockSupport.parkNanos(POLL.toNanos());
            // JUnit interrupts a test that has outlasted its time limit.
        } while (!waiting.isPast(limit) && !Thread.currentThread().isInterrupted());
        throw new AssertionError("gave up waiting until " + what + (last == null ? "" : ": " + last), last);
    }
}
