package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.model.Problems;

/** The node labels that capacity queues may use. */
final class QueueLabelRules {
    static final String LABELS = "accessible-node-labels";

    private static final String ANY = "*";

    private QueueLabelRules() {}

    static void check(CapacityQueue root, Problems problems) {
        checkChildren(root, List.of(ANY), problems);
    }

    private static void checkChildren(CapacityQueue parent, List<String> allowed, Problems problems) {
        for (CapacityQueue queue : parent.children()) {
            Optional<Value> own = queue.configuration().get(queue.key(LABELS));
            if (own.isEmpty()) {
                checkChildren(queue, allowed, problems);
                continue;
            }
            List<String> labels = own.get().isKnown() ? own.get().items() : List.of(ANY);
            if (own.get().isKnown() && !allowed.contains(ANY) && !allowed.containsAll(labels)) {
                problems.error(
                        "queue",
                        own.get().place(),
                        "the ResourceManager refuses " + own.get() + ", because " + parent.path()
                                + " does not have all of these labels. Add them there, or remove them here.");
            }
            checkChildren(queue, labels, problems);
        }
    }
}
