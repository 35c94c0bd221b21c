package org.griddir.spi.fleet;

import java.time.Duration;
import org.griddir.model.Failure;
import org.griddir.model.HostSet;

/** Moves one service's data off hosts that are being decommissioned. A method refuses or gives up by throwing a {@link Failure}. */
public interface Drain {
    interface Progress {
        void reached(long done, long total);
    }

    /** Fails if the move could not end safely. It is called first, before the hosts are excluded. */
    void check();

    /** Fails if too few hosts would remain, given the exclude list as it is stored at the moment of writing. */
    void checkRemaining(HostSet excluded);

    /** Returns when the data is safe elsewhere, and fails once there has been no progress for the limit. */
    void awaitDone(Duration limit, Progress progress);

    /** The hosts that may still hold the only copy of something. */
    HostSet unfinished();
}
