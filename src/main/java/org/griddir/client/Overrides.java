package org.griddir.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.model.Origin;
import org.griddir.resolve.ClientConfig;
import org.griddir.resolve.Layer;
import org.griddir.resolve.Property;
import org.griddir.resolve.PropertySet;

/** Properties that one call lays over those of its grid. */
final class Overrides {
    private Overrides() {}

    static ClientConfig apply(ClientConfig config, Map<String, String> values) {
        HadoopVersion version = config.version();
        Origin origin = new Origin.Rule("set for this call", config.grid().place());
        List<Property> all = new ArrayList<>(config.properties().all());
        values.forEach((key, value) -> {
            String spelt = Keys.spell(key, version);
            all.removeIf(property -> property.key().equals(spelt));
            all.add(new Property(Keys.fileOf(spelt, version), spelt, value, false, Layer.CLIENT, origin, List.of()));
        });
        return new ClientConfig(config.grid(), config.jobMaster(), new PropertySet(version, all));
    }
}
