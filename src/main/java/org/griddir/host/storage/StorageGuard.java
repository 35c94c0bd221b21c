package org.griddir.host.storage;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Guard;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.host.GridHistory;
import org.griddir.spi.host.Safeguards;
import org.griddir.spi.host.UsedDir;

/**
 * Keeps one run from starting or formatting a daemon at the cost of its data.
 *
 * @param allowed the guards that the user has lifted
 */
public record StorageGuard(UsedStorage storage, GridHistory history, Set<Guard> allowed) implements Safeguards {
    /** Why the daemon must not start with the dirs that it has now, if that is so. */
    public Optional<String> refusalOf(Daemon daemon) {
        return allows(Guard.STORAGE_DROPPED) ? Optional.empty() : storage.refusalOf(daemon);
    }

    @Override
    public boolean allows(Guard guard) {
        return allowed.contains(guard);
    }

    @Override
    public List<UsedDir> dirsOf(Daemon daemon) {
        return storage.dirsOf(daemon);
    }

    @Override
    public List<Path> dirsIn(HostConfig config, Daemon daemon) {
        return storage.dirsIn(config, daemon);
    }

    @Override
    public Set<String> earlierHostsOf(Daemon daemon) {
        return storage.earlierHostsOf(daemon);
    }

    @Override
    public void recordUse(Daemon daemon) {
        storage.recordUse(daemon);
    }
}
