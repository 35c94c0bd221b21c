package org.griddir.os;

import java.time.Duration;

/** Time since it was made, which setting the clock does not disturb: hosts set theirs while they boot. */
public final class Stopwatch {
    private final long start = System.nanoTime();

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public boolean isPast(Duration limit) {
        return elapsed().compareTo(limit) >= 0;
    }
}
