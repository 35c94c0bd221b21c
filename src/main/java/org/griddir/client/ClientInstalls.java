package org.griddir.client;

import java.util.Map;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.settings.HadoopHome;
import org.griddir.settings.Settings;

/**
 * The Hadoop installs that matter to a client of one version.
 *
 * @param usual the one that the user's own {@code hadoop} command runs
 * @param fitting the one to use for this version
 */
record ClientInstalls(Optional<HadoopHome> usual, Optional<HadoopHome> fitting) {
    static ClientInstalls of(Settings settings, HadoopVersion version) {
        return new ClientInstalls(
                usual(settings, version), find(settings, version).filter(home -> home.version() == version));
    }

    static Optional<HadoopHome> usual(Settings settings, HadoopVersion version) {
        return find(new Settings(Map.of(), settings.environment(), settings.isRoot()), version);
    }

    /** The fitting install, where it is not the usual one. */
    Optional<HadoopHome> other() {
        return fitting.equals(usual) ? Optional.empty() : fitting;
    }

    /** Whether the user's own env files were written for another major version. */
    boolean differInVersion() {
        return usual.isPresent()
                && fitting.isPresent()
                && usual.get().version() != fitting.get().version();
    }

    // A program such as Spark needs no install, so a broken one is reported only when a Hadoop command is to run.
    private static Optional<HadoopHome> find(Settings settings, HadoopVersion version) {
        try {
            return HadoopHome.find(settings, version);
        } catch (Failure broken) {
            return Optional.empty();
        }
    }
}
