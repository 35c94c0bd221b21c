package org.griddir.spi.daemon;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;

/** What a client of a grid gets: properties alone, so that nothing from the directory runs there. */
public record ClientConfig(Grid grid, Optional<Group> jobMaster, Configuration configuration) {
    public HadoopVersion version() {
        return configuration.version();
    }
}
