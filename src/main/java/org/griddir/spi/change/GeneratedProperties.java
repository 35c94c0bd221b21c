package org.griddir.spi.change;

import java.util.Map;
import java.util.Optional;
import org.griddir.model.Grid;

/**
 * Properties that a service writes into groups before a grid is planned and stored, because they depend on the grid's
 * past, as the ids of a quorum's members do.
 */
public interface GeneratedProperties {
    /** Whether it writes this {@code FILE:key}. A change to such a property never counts as a revert. */
    boolean owns(String name);

    /**
     * For each group, by its name, the value of each {@code FILE:key}. They replace all the {@linkplain #owns owned}
     * properties that the group declares; a group that is left out keeps its own. An export or an earlier revision
     * declares what was generated then. Given a stored grid that has the result, it must return the same again.
     *
     * @param stored empty for a new grid
     */
    Map<String, Map<String, String>> generate(Grid declared, Optional<Grid> stored);
}
