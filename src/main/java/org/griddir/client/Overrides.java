package org.griddir.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.service.Catalog;
import org.griddir.spi.daemon.ClientConfig;

/** Properties that one call lays over those of its grid. */
final class Overrides {
    private Overrides() {}

    static ClientConfig apply(ClientConfig config, Map<String, String> values) {
        HadoopVersion version = config.version();
        Origin origin = new Origin.Rule("set for this call", config.grid().place());
        List<Property> all = new ArrayList<>(config.configuration().properties());
        values.forEach((key, value) -> {
            String spelt = Keys.spell(key, version);
            all.removeIf(property -> property.key().equals(spelt));
            all.add(new Property(
                    Catalog.layout(version).fileOf(spelt), spelt, value, false, Layer.CLIENT, origin, List.of()));
        });
        return new ClientConfig(
                config.grid(), config.jobMaster(), config.configuration().withProperties(all));
    }
}
