package org.griddir.fleet;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.os.Stopwatch;

/** How a roll waits for a condition: for a limited time, and saying what for. */
record RollWait(Duration limit, Consumer<String> notes) {
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration BETWEEN_NOTES = Duration.ofSeconds(30);

    static Failure stopped(String why) {
        return Failure.wrong(why + "\nThe roll has stopped. With --stale, it goes on with what is not yet done.");
    }

    void until(String what, BooleanSupplier condition) {
        Stopwatch waiting = new Stopwatch();
        Duration nextNote = Duration.ZERO;
        while (!condition.getAsBoolean()) {
            if (waiting.isPast(limit)) {
                throw stopped("gave up waiting until " + what + ".");
            }
            if (waiting.isPast(nextNote)) {
                notes.accept("Waiting until " + what + " (" + waiting.elapsed().toSeconds() + " of " + limit.toSeconds()
                        + " s).");
                nextNote = waiting.elapsed().plus(BETWEEN_NOTES);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
