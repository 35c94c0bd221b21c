package org.griddir.change;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HostSet;
import org.griddir.spi.change.ChangeWarning;
import org.griddir.spi.change.Refusal;

/**
 * The data that a change would cut a grid off from.
 *
 * @param drops what hosts must be told if the change is made
 * @param warnings those of dropped storage
 */
record Losses(List<Refusal> refusals, List<AllowedDrop> drops, List<ChangeWarning> warnings) {
    static final Losses NONE = new Losses(List.of(), List.of(), List.of());

    static Losses of(GridUpdate update, ServiceRules rules) {
        DroppedStorage storage = new DroppedStorage(update, rules.services());
        List<Refusal> refusals = new ArrayList<>(storage.refusals());
        refusals.addAll(rules.refusals(update));
        return new Losses(refusals, storage.drops(), storage.warnings());
    }

    /**
     * An edit made outside griddir passed no guard. Where it caused a kind of loss, the data is still where the last
     * revision put it, so that kind is judged from there: going back is free, and keeping the edit is refused.
     *
     * @param draining excluded hosts that may still hold the only copy of some data
     */
    static Losses of(GridUpdate update, Timeline timeline, HostSet draining, ServiceRules rules) {
        Losses fromNow = of(update.withInService(draining), rules);
        Optional<Grid> recorded = timeline.beforeEditByHand();
        if (recorded.isEmpty()) {
            return fromNow;
        }
        Set<Guard> bypassed = new HashSet<>();
        for (Refusal refusal : of(
                        new GridUpdate(recorded.get(), update.before(), timeline.olderThan(1)).withInService(draining),
                        rules)
                .refusals()) {
            bypassed.add(refusal.guard());
        }
        if (bypassed.isEmpty()) {
            return fromNow;
        }
        Losses fromRecord = of(
                new GridUpdate(recorded.get(), update.after(), timeline.olderThan(1)).withInService(draining), rules);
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
        return new Losses(refusals, storage.drops(), storage.warnings());
    }
}
