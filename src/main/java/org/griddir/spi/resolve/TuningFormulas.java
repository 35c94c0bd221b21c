package org.griddir.spi.resolve;

import java.util.List;
import org.griddir.config.Configuration;

/** How one kind of worker is sized from its hardware. */
public interface TuningFormulas {
    /**
     * One value, and the arithmetic behind it.
     *
     * @param forHost false for a scheduler or job setting, which belongs on the grid
     */
    record Choice(String key, String value, String arithmetic, boolean forHost) {}

    /** The keys that tuning sets on a host. */
    List<String> hostKeys();

    /** Those of them that a task sees only if they are final. */
    List<String> taskKeys();

    /** The keys of a worker's map and reduce slots, in that order; none if it runs containers. */
    default List<String> slotKeys() {
        return List.of();
    }

    /** What the configuration already sets feeds the formulas. */
    List<Choice> choose(Tuning tuning, Hardware hardware, Configuration configuration);
}
