package org.griddir.daemon;

import java.util.Optional;
import java.util.Set;
import org.griddir.model.Guard;
import org.griddir.spi.daemon.Daemon;

/**
 * What one run knows of the data that it must not lose.
 *
 * @param allowed the guards that the user has lifted
 */
public record Safeguards(UsedStorage storage, GridHistory history, Set<Guard> allowed) {
    /** Why the daemon must not start with the dirs that it has now, if that is so. */
    Optional<String> droppedStorageOf(Daemon daemon) {
        return allowed.contains(Guard.STORAGE_DROPPED) ? Optional.empty() : storage.refusalOf(daemon);
    }
}
