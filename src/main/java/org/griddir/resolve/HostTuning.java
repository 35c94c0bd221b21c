package org.griddir.resolve;

import java.util.Optional;
import org.griddir.config.Layer;
import org.griddir.config.Property;
import org.griddir.model.Declarations;
import org.griddir.model.Failure;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.TuningPolicy;
import org.griddir.service.Catalog;
import org.griddir.spi.resolve.Hardware;
import org.griddir.spi.resolve.JobSystem;
import org.griddir.spi.resolve.Resolution;
import org.griddir.spi.resolve.Tuning;
import org.griddir.spi.resolve.TuningFormulas;

/** Fills in the lowest layer of a host that runs tasks: what follows from its hardware. */
final class HostTuning {
    private HostTuning() {}

    static void apply(Resolution resolution, Priorities priorities, Machine machine) {
        Declarations grid = resolution.grid().declarations();
        Optional<Long> reserved = priorities
                .highest("hadoopReservedMemory", group -> group.declarations().reservedMemory())
                .or(grid::reservedMemory);
        TuningPolicy policy = priorities
                .highest("hadoopTuning", group -> group.declarations().tuning())
                .or(grid::tuning)
                .orElse(TuningPolicy.OFF);
        JobSystem jobs = Catalog.jobSystem(resolution.version());
        if (policy == TuningPolicy.OFF || !resolution.has(jobs.worker())) {
            return;
        }
        Tuning tuning = new Tuning(policy, reserved);
        machine.hardware().get().ifPresent(hardware -> choose(resolution, jobs.formulas(), tuning, hardware));
        Origin origin = new Origin.Rule(tuning.describe(), resolution.grid().place());
        for (String key : jobs.formulas().hostKeys()) {
            resolution.builder().putIfAbsent(Layer.TUNED, key, Property.DECIDED_ON_THE_HOST, origin);
        }
        // A task sees the grid's values in its job, but the host's own only if they are final.
        for (String key : jobs.formulas().taskKeys()) {
            if (resolution.configuration().property(key).orElseThrow().layer() != Layer.GRID) {
                resolution.builder().markFinal(key);
            }
        }
    }

    private static void choose(Resolution resolution, TuningFormulas formulas, Tuning tuning, Hardware hardware) {
        Place place = resolution.grid().place();
        try {
            for (TuningFormulas.Choice choice : formulas.choose(tuning, hardware, resolution.configuration())) {
                if (choice.forHost()) {
                    Origin origin = new Origin.Rule(tuning.describe() + ": " + choice.arithmetic(), place);
                    resolution.builder().putIfAbsent(Layer.TUNED, choice.key(), choice.value(), origin);
                }
            }
        } catch (Failure tooSmall) {
            resolution.problems().error("too-little-memory", place, tooSmall.getMessage());
        }
    }
}
