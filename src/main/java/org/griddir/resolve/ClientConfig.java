package org.griddir.resolve;

import java.util.Optional;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.model.Grid;
import org.griddir.model.Group;

/** What a client of a grid gets: properties alone, so that nothing from the directory runs there. */
public record ClientConfig(Grid grid, Optional<Group> jobMaster, PropertySet properties) {
    public HadoopVersion version() {
        return properties.version();
    }
}
