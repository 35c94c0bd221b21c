package org.griddir.host.process;

import java.time.Duration;
import org.griddir.os.Stopwatch;

/** Tells from its use of the processor whether a process is working or only waiting. */
public final class CpuActivity {
    /** An idle JVM may use this much, and one part in {@link #IDLE_SHARE} of the time that passes. */
    private static final Duration BURST = Duration.ofMillis(100);

    private static final int IDLE_SHARE = 25;

    private final DaemonProcess process;
    private Duration usedWhenLastBusy = Duration.ZERO;
    private Stopwatch idle = new Stopwatch();

    public CpuActivity(DaemonProcess process) {
        this.process = process;
    }

    /** Call it regularly: it sees only what happens between calls. */
    public Duration idleTime() {
        Duration used = process.processorTime();
        Duration allowance = BURST.plus(idle.elapsed().dividedBy(IDLE_SHARE));
        if (used.minus(usedWhenLastBusy).compareTo(allowance) > 0) {
            usedWhenLastBusy = used;
            idle = new Stopwatch();
        }
        return idle.elapsed();
    }
}
