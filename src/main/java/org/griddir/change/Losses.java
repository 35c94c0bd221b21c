package org.griddir.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.spi.change.Refusal;

/**
 * The data that a change would cut HDFS off from.
 *
 * @param drops what hosts must be told if the change is made
 * @param hazards the warnings of dropped storage
 */
record Losses(List<Refusal> refusals, List<AllowedDrop> drops, List<Hazard> hazards) {
    static final Losses NONE = new Losses(List.of(), List.of(), List.of());

    /** The older grids are the states before {@code before}, newest first. */
    static Losses between(Grid before, Grid after, Iterable<Grid> older) {
        DroppedStorage storage = new DroppedStorage(before, after, older);
        List<Refusal> refusals = new ArrayList<>(storage.refusals());
        refusals.addAll(new LostMetadata(before, after, older).find());
        refusals.addAll(RemovedDataNodes.find(before, after, older));
        return new Losses(refusals, storage.drops(), storage.hazards());
    }

    /**
     * An edit made outside griddir passed no guard. Where it caused a kind of loss, the data is still where the last
     * revision put it, so that kind is judged from there: going back is free, and keeping the edit is refused.
     */
    static Losses of(Timeline timeline, Grid after) {
        Losses fromNow = between(timeline.current(), after, timeline.olderThan(0));
        Optional<Grid> recorded = timeline.beforeEditByHand();
        if (recorded.isEmpty()) {
            return fromNow;
        }
        Set<Guard> bypassed = new HashSet<>();
        between(recorded.get(), timeline.current(), timeline.olderThan(1))
                .refusals()
                .forEach(refusal -> bypassed.add(refusal.guard()));
        Losses fromRecord = between(recorded.get(), after, timeline.olderThan(1));
        List<Refusal> refusals = new ArrayList<>(fromNow.refusals());
        refusals.removeIf(refusal -> bypassed.contains(refusal.guard()));
        for (Refusal refusal : fromRecord.refusals()) {
            if (bypassed.contains(refusal.guard())) {
                refusals.add(new Refusal(
                        refusal.guard(),
                        refusal.hosts(),
                        "compared with revision " + timeline.newest() + ", which was since edited outside griddir, "
                                + refusal.message()));
            }
        }
        Losses storage = bypassed.contains(Guard.STORAGE_DROPPED) ? fromRecord : fromNow;
        return new Losses(refusals, storage.drops(), storage.hazards());
    }
}
