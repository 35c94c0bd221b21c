package org.griddir.resolve;

import java.util.List;
import java.util.function.UnaryOperator;
import org.griddir.hadoop.Keys;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.model.Role;

/** Gives the capacity scheduler's queues equal shares where none of a set of sibling queues has one. */
record QueueShares(Subject subject, Draft draft) {
    private static final String YARN = "yarn.scheduler.capacity.";

    void derive(Group master) {
        Origin origin = new Origin.Rule("equal shares, since no queue has one", master.place());
        if (subject.has(Role.JOB_TRACKER) && uses("mapred.jobtracker.taskScheduler", "CapacityTaskScheduler")) {
            List<String> queues =
                    draft.has("mapred.queue.names") ? draft.list("mapred.queue.names") : List.of("default");
            share(queues, queue -> "mapred.capacity-scheduler.queue." + queue + ".capacity", origin);
        }
        if (subject.has(Role.RESOURCE_MANAGER) && uses("yarn.resourcemanager.scheduler.class", "CapacityScheduler")) {
            draft.derive(
                    YARN + "root.queues", "default", new Origin.Rule("the scheduler needs a queue", master.place()));
            shareBelow("root", origin);
        }
    }

    private boolean uses(String key, String scheduler) {
        return draft.value(key)
                .or(() -> Keys.defaultOf(key, subject.version()))
                .filter(name -> name.endsWith(scheduler))
                .isPresent();
    }

    private void shareBelow(String parent, Origin origin) {
        List<String> children = draft.list(YARN + parent + ".queues").stream()
                .map(child -> parent + "." + child)
                .toList();
        share(children, queue -> YARN + queue + ".capacity", origin);
        children.forEach(child -> shareBelow(child, origin));
    }

    // Hadoop adds shares up as floats, so each is a number of 64ths, which a float holds exactly.
    private void share(List<String> queues, UnaryOperator<String> keyOf, Origin origin) {
        if (queues.stream().map(keyOf).anyMatch(draft::has)) {
            return;
        }
        int partsOfOne = queues.size() > 100 ? 64 : 1;
        int parts = 100 * partsOfOne;
        for (int i = 0; i < queues.size(); i++) {
            int own = parts / queues.size() + (i < parts % queues.size() ? 1 : 0);
            String share = new java.math.BigDecimal(own)
                    .divide(new java.math.BigDecimal(partsOfOne))
                    .toPlainString();
            draft.derive(keyOf.apply(queues.get(i)), share, origin);
        }
    }
}
