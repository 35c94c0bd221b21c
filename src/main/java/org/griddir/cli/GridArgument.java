package org.griddir.cli;

import java.util.Optional;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import picocli.CommandLine.Parameters;

/** The name of a grid, which may be left to the {@code grid} setting. */
final class GridArgument {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "GRID",
            description = "By default, the one that the settings name.")
    Optional<String> name = Optional.empty();

    Optional<String> orElseFrom(Settings settings) {
        return name.or(() -> settings.get(Option.GRID));
    }
}
