package org.griddir.spi.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.model.HostSet;

/** A conf dir that is being imported. Defaults say nothing of a grid's hosts, so only keys that are set count here. */
public interface ImportedDir {
    /** Those that use it. */
    HostSet hosts();

    Configuration configuration();

    /** The names in one of its host lists; none if it lacks the file. */
    HostSet hostsIn(String file);

    default Optional<String> value(String key) {
        return configuration().getIfSet(key).map(Value::trimmed);
    }

    default List<String> list(String key) {
        return configuration().getIfSet(key).map(Value::items).orElse(List.of());
    }

    /** The values of the key and of its forms for one nameservice or id. */
    default List<String> family(String key) {
        List<String> values = new ArrayList<>();
        for (Property property : configuration().family(key)) {
            value(property.key()).ifPresent(values::add);
        }
        return values;
    }
}
