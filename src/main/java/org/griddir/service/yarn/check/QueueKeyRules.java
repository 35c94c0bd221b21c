package org.griddir.service.yarn.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.model.Names;
import org.griddir.model.Problems;
import org.griddir.spi.check.WrittenValues;

/** The keys of each capacity queue, but for its shares. */
final class QueueKeyRules {
    private static final List<String> SETTINGS = List.of(
            "queues",
            "capacity",
            "maximum-capacity",
            "state",
            "priority",
            "user-limit-factor",
            "minimum-user-limit-percent",
            "maximum-applications",
            "maximum-am-resource-percent",
            "maximum-allocation",
            "maximum-allocation-mb",
            "maximum-allocation-vcores",
            "max-parallel-apps",
            "acl_submit_applications",
            "acl_administer_queue",
            "acl_application_max_priority",
            "ordering-policy",
            "accessible-node-labels",
            "default-node-label-expression",
            "default-application-priority",
            "maximum-application-lifetime",
            "default-application-lifetime",
            "disable_preemption",
            "allow-zero-capacity-sum",
            "reservable");
    /** What can follow a queue's path and has more parts after it. */
    private static final Pattern NESTED_SETTING = Pattern.compile(
            "(accessible-node-labels|leaf-queue-template|auto-[\\w-]+|user-settings|ordering-policy|intra-queue-preemption"
                    + "|multi-node-sorting|user|reservation[\\w-]*)\\..*");

    private QueueKeyRules() {}

    static void check(CapacityQueue root, Problems problems) {
        List<CapacityQueue> queues = root.tree();
        Map<String, CapacityQueue> byPrefix = new HashMap<>();
        queues.forEach(queue -> byPrefix.putIfAbsent(queue.key(""), queue));
        for (Value value : WrittenValues.in(root.configuration())) {
            String key = value.key();
            for (int dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1)) {
                CapacityQueue deepest = byPrefix.get(key.substring(0, dot + 1));
                if (deepest != null) {
                    checkIsRead(value, deepest, problems);
                    break;
                }
            }
        }
        for (CapacityQueue queue : queues) {
            checkValues(queue, problems);
        }
    }

    private static void checkIsRead(Value value, CapacityQueue queue, Problems problems) {
        String rest = value.key().substring(queue.key("").length());
        int dot = rest.indexOf('.');
        if (dot > 0 && !NESTED_SETTING.matcher(rest).matches() && !queue.createsChildren()) {
            String child = rest.substring(0, dot);
            problems.warning(
                    "unknown-queue",
                    value.place(),
                    value.key() + " does nothing, because " + queue.key("queues") + " does not list " + child
                            + ". List it, or remove the key." + Names.didYouMean(child, queue.childNames()));
        } else if (dot < 0 && !SETTINGS.contains(rest)) {
            Optional<String> meant = Names.nearest(rest, SETTINGS);
            if (meant.isPresent()) {
                problems.warning(
                        "unknown-key",
                        value.place(),
                        "the scheduler does not read " + value.key() + ". Did you mean \"" + queue.key(meant.get())
                                + "\"?");
            }
        }
    }

    private static void checkValues(CapacityQueue queue, Problems problems) {
        Optional<Value> state = queue.get("state");
        if (state.isPresent() && !state.get().is("RUNNING") && !state.get().is("STOPPED")) {
            problems.error(
                    "queue",
                    state.get().place(),
                    "the ResourceManager does not start with " + state.get() + ". Write RUNNING or STOPPED.");
        }
        checkAtMost(queue, "maximum-am-resource-percent", 1, "It is a fraction: for 20%, write 0.2.", problems);
        checkAtMost(queue, "minimum-user-limit-percent", 100, "It is a percentage, up to 100.", problems);
    }

    private static void checkAtMost(
            CapacityQueue queue, String setting, double most, String advice, Problems problems) {
        Optional<Value> value = queue.get(setting);
        if (value.isPresent() && value.get().decimal().orElse(0.0) > most) {
            problems.warning("value-unit", value.get().place(), value.get() + " is hardly what was meant. " + advice);
        }
    }
}
