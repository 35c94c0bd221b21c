package org.griddir.ldap.write;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** Reports that work goes on while its own thread is blocked on the server. */
final class Heartbeat implements AutoCloseable {
    private static final int BEATS_PER_LIMIT = 10;
    private static final Duration MAX_INTERVAL = Duration.ofSeconds(10);

    private final Timer timer = new Timer("heartbeat", true);

    Heartbeat(ProgressListener progress, Duration limit) {
        long start = System.nanoTime();
        long interval = Math.min(limit.dividedBy(BEATS_PER_LIMIT).toMillis(), MAX_INTERVAL.toMillis());
        TimerTask beat = new TimerTask() {
            @Override
            public void run() {
                progress.stillWorking(Duration.ofNanos(System.nanoTime() - start), limit);
            }
        };
        timer.schedule(beat, interval, interval);
    }

    @Override
    public void close() {
        timer.cancel();
    }
}
