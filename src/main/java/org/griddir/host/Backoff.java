package org.griddir.host;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.os.Stopwatch;

/** Tries again while the directory cannot be read. Pauses grow and vary, so that hosts that boot together spread out. */
record Backoff(Duration limit, Consumer<String> notes) {
    private static final long FIRST_PAUSE_MILLIS = 1_000;
    private static final long LONGEST_PAUSE_MILLIS = 30_000;

    void retrying(Runnable attempt) {
        Stopwatch trying = new Stopwatch();
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
            try {
                attempt.run();
                return;
            } catch (Failure failure) {
                if (failure.kind() != Failure.Kind.UNREADABLE
                        || failure.reason() == Failure.Reason.UNVERIFIED
                        || trying.isPast(limit)) {
                    throw failure;
                }
                if (pause == FIRST_PAUSE_MILLIS) {
                    failure.getMessage().lines().forEach(notes);
                    notes.accept("Trying again for up to " + limit.toSeconds() + " s.");
                }
            }
            long left = limit.minus(trying.elapsed()).toMillis() + 1;
            long jittered = ThreadLocalRandom.current().nextLong(pause / 2, pause);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.min(left, jittered)));
        }
    }
}
