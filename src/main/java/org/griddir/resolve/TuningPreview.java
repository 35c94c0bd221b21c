package org.griddir.resolve;

import java.util.List;
import java.util.Map;
import org.griddir.config.ConfigurationBuilder;
import org.griddir.config.Layer;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.TuningPolicy;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.Hardware;
import org.griddir.spi.resolve.Tuning;
import org.griddir.spi.resolve.TuningFormulas;

/** What tuning would choose for hardware that belongs to no grid. */
public record TuningPreview(HadoopVersion version) {
    /** The keys of a worker's map and reduce slots; empty for a version that runs containers. */
    public List<String> slotKeys() {
        return formulas().slotKeys();
    }

    /** The formulas take the given properties as set. */
    public List<TuningFormulas.Choice> choose(Tuning tuning, Hardware hardware, Map<String, String> properties) {
        if (tuning.policy() == TuningPolicy.OFF) {
            return List.of();
        }
        Origin origin = new Origin.Rule("the command line", Place.of("the command line"));
        ConfigurationBuilder given = new ConfigurationBuilder(Catalog.layout(version), List.of(), origin.place());
        properties.forEach((key, value) -> given.putIfAbsent(Layer.GRID, key, value, origin));
        return formulas().choose(tuning, hardware, given.build());
    }

    private TuningFormulas formulas() {
        return Catalog.jobSystem(version).formulas();
    }
}
