package org.griddir.spi.change;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Guard;
import org.griddir.spi.daemon.Daemon;

/** What a change to a grid means for one service. Its daemons' {@linkplain Daemon#storage storage} is guarded without any. */
public interface ChangeRules {
    ChangeRules NONE = new ChangeRules() {};

    /** The guards of its own that its refusals name, and that {@code --allow} therefore takes. */
    default List<Guard> guards() {
        return List.of();
    }

    /** Asked of every change to an existing grid, whether or not the grid runs the service. */
    default List<Refusal> refusals(ChangeContext change) {
        return List.of();
    }

    /** The refusals are all those that the change has met. */
    default List<ChangeWarning> warnings(ChangeContext change, List<Refusal> refusals) {
        return List.of();
    }

    default Optional<GeneratedProperties> generatedProperties() {
        return Optional.empty();
    }

    /**
     * The configuration in which one of its daemons looks up its storage keys. A daemon that keeps several sets of data
     * apart has one for each, under the set's name.
     */
    default Map<String, Configuration> storageViews(Daemon daemon, Configuration configuration) {
        return Map.of("", configuration);
    }
}
