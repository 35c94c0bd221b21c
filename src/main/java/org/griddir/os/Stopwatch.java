package org.griddir.os;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Time since it was made, which setting the clock does not disturb: hosts set theirs while they boot. */
public final class Stopwatch {
    private static final Duration POLL = Duration.ofMillis(200);

    private final long start = System.nanoTime();

    /** The pause between two looks at something that gives no signal of its own. */
    public static void pause() {
        LockSupport.parkNanos(POLL.toNanos());
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public boolean isPast(Duration limit) {
        return elapsed().compareTo(limit) >= 0;
    }
}
