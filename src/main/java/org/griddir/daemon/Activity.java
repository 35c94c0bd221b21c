package org.griddir.daemon;

import java.time.Duration;
import org.griddir.os.Stopwatch;

/** Tells from its use of the processor whether a process is working or only waiting. */
final class Activity {
    private static final Duration BURST = Duration.ofMillis(100);
    private static final int IDLE_SHARE = 25;

    private final DaemonProcess process;
    private Duration usedBefore = Duration.ZERO;
    private Stopwatch quiet = new Stopwatch();

    Activity(DaemonProcess process) {
        this.process = process;
    }

    /** It sees only as far back as it has been asked again and again. */
    boolean hasIdledFor(Duration time) {
        Duration used = process.processorTime();
        if (used.minus(usedBefore).compareTo(BURST.plus(quiet.elapsed().dividedBy(IDLE_SHARE))) > 0) {
            usedBefore = used;
            quiet = new Stopwatch();
        }
        return quiet.isPast(time);
    }
}
