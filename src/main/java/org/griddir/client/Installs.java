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
record Installs(Optional<HadoopHome> usual, Optional<HadoopHome> fitting) {
    static Installs of(Settings settings, HadoopVersion version) {
        Settings variablesAlone = new Settings(Map.of(), settings.environment(), settings.isRoot());
        return new Installs(
                find(variablesAlone, version), find(settings, version).filter(home -> home.version() == version));
    }

    /** The fitting install, where it is not the usual one. */
    Optional<HadoopHome> other() {
        return fitting.filter(home -> !usual.equals(Optional.of(home)));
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
