package org.griddir.os;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for something that gives no signal of its own. The condition is tested at once, and again at the limit. */
public record Poll(Duration limit, Duration interval) {
    private static final Duration DEFAULT_INTERVAL = Duration.ofMillis(200);

    public static Poll upTo(Duration limit) {
        return new Poll(limit, DEFAULT_INTERVAL);
    }

    /** For a loop whose limit moves, such as one that waits for as long as there is progress. */
    public static void pause() {
        LockSupport.parkNanos(DEFAULT_INTERVAL.toNanos());
    }

    public Poll every(Duration newInterval) {
        return new Poll(limit, newInterval);
    }

    /** Whether the condition came true within the limit. */
    public boolean until(BooleanSupplier condition) {
        Stopwatch waiting = new Stopwatch();
        while (!condition.getAsBoolean()) {
            Duration left = limit.minus(waiting.elapsed());
            if (left.isNegative() || left.isZero()) {
                return false;
            }
            LockSupport.parkNanos(left.compareTo(interval) < 0 ? left.toNanos() : interval.toNanos());
        }
        return true;
    }

    /** The first result that is present; empty if there is none within the limit. */
    public <T> Optional<T> untilPresent(Supplier<Optional<T>> attempt) {
        AtomicReference<T> result = new AtomicReference<>();
        until(() -> {
            attempt.get().ifPresent(result::set);
            return result.get() != null;
        });
        return Optional.ofNullable(result.get());
    }
}
