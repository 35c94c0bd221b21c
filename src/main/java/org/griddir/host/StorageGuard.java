package org.griddir.host;

import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.daemon.GridHistory;
import org.griddir.daemon.UsedStorage;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** Gives the record of used storage what it needs from the conf dir and from the directory. */
final class StorageGuard {
    private StorageGuard() {}

    /** Writes nothing. */
    static UsedStorage read(Settings settings, HostConfig config, GridHistory history, Reporter progress) {
        UsedStorage storage = new UsedStorage(settings, config, lastRendered(settings), progress);
        storage.checkAllowances(history);
        return storage;
    }

    /** On a host with no record yet, only the last rendered grid tells its dirs. Call this before that is replaced. */
    static void seed(Settings settings, Consumer<String> notes) {
        if (UsedStorage.isRecorded(settings)) {
            return;
        }
        Optional<HostConfig> rendered = lastRendered(settings);
        if (rendered.isPresent()) {
            try {
                new UsedStorage(settings, rendered.get(), rendered, new Reporter(notes, notes)).save();
            } catch (Failure failure) {
                notes.accept("warning: " + failure.getMessage());
            }
        }
    }

    /** Empty too if the copy is damaged or no longer resolves, which must not keep a new conf dir out. */
    static Optional<HostConfig> lastRendered(Settings settings) {
        try {
            return HostFiles.lastRendered(settings);
        } catch (Failure unusable) {
            return Optional.empty();
        }
    }
}
