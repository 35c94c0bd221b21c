package org.griddir.client;

import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** The grid and the job master that a call asks for by name. */
public record Target(Optional<String> grid, Optional<String> jobMaster) {
    /** The grid that is asked for, or else that of the settings. */
    String gridOr(Settings settings, String howToName) {
        return grid.or(() -> settings.get(Option.GRID)).orElseThrow(() -> missingGrid(howToName));
    }

    static Failure missingGrid(String howToName) {
        return Failure.usage("name a grid " + howToName + "; griddir listgrids lists them.");
    }
}
