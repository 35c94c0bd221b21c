package org.griddir.check;

import static org.griddir.check.Share.Kind.AMOUNT;
import static org.griddir.check.Share.Kind.MALFORMED;
import static org.griddir.check.Share.Kind.PERCENTAGE;
import static org.griddir.check.Share.Kind.UNKNOWN;
import static org.griddir.check.Share.Kind.WEIGHT;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** The arithmetic of YARN's capacity queues. A setting is {@code capacity}, or that of one node label. */
final class QueueShareRules {
    private static final String CAPACITY = "capacity";
    private static final String REFUSED = "the ResourceManager refuses ";

    /** How far from 100 the scheduler lets a sum be. */
    private static final double TOLERANCE = 0.05001;

    private QueueShareRules() {}

    static void shares(JobCluster cluster, Problems problems) {
        if (!cluster.conf().is(CapacityQueue.PREFIX + "legacy-queue-mode.enabled", "false")) {
            CapacityQueue.rootOf(cluster).ifPresent(root -> {
                root.tree()
                        .filter(queue -> !queue.children().isEmpty())
                        .forEach(parent ->
                                settingsBelow(parent).forEach(setting -> children(parent, setting, problems)));
                maximums(root, 1, 1, problems);
            });
        }
    }

    private static SortedSet<String> settingsBelow(CapacityQueue parent) {
        SortedSet<String> settings = new TreeSet<>(Set.of(CAPACITY));
        for (CapacityQueue child : parent.children()) {
            parent.conf().all().stream()
                    .map(Property::key)
                    .filter(key ->
                            key.startsWith(child.key(CapacityQueue.LABELS + ".")) && key.endsWith("." + CAPACITY))
                    .forEach(key -> settings.add(key.substring(child.key("").length())));
        }
        return settings;
    }

    private static void children(CapacityQueue parent, String setting, Problems problems) {
        Set<Share.Kind> kinds = EnumSet.noneOf(Share.Kind.class);
        double sum = 0;
        for (CapacityQueue child : parent.children()) {
            Share share = wellFormed(child, setting, problems);
            sum += share.number();
            if (!share.is(PERCENTAGE) || share.number() > 0) {
                kinds.add(share.kind());
            }
        }
        if (kinds.contains(UNKNOWN) || kinds.contains(MALFORMED) || kinds.equals(Set.of(WEIGHT))) {
            return;
        }
        if (kinds.size() > 1) {
            refuse(
                    parent,
                    setting,
                    "they mix percentages, weights or amounts. Use one kind for all of them.",
                    problems);
        } else if (kinds.contains(AMOUNT)) {
            amounts(parent, setting, sum, problems);
        } else {
            percentages(parent, setting, sum, problems);
        }
    }

    private static Share wellFormed(CapacityQueue queue, String setting, Problems problems) {
        Share share = Share.of(queue.conf(), queue.key(setting));
        boolean modern = HadoopFeature.MODERN_QUEUES.isIn(queue.conf().version());
        if (share.is(MALFORMED) || (!modern && (share.is(WEIGHT) || share.is(AMOUNT)))) {
            Value value = queue.get(setting).orElseThrow();
            problems.error(
                    "queue-shares",
                    value.place(),
                    REFUSED + value + ". Write a number from 0 to 100"
                            + (modern ? ", a weight such as 3w, or an amount such as [memory=8192,vcores=4]." : "."));
            return new Share(MALFORMED, 0);
        }
        return share;
    }

    private static void amounts(CapacityQueue parent, String setting, double sum, Problems problems) {
        Share own = Share.of(parent.conf(), parent.key(setting));
        if (own.is(AMOUNT) && own.number() > 0 && sum > own.number()) {
            refuse(
                    parent,
                    setting,
                    "they take " + Phrases.number(sum) + " MB, and their parent has " + Phrases.number(own.number())
                            + ". Lower theirs, or raise the parent's.",
                    problems);
        } else if (!parent.isRoot() && setting.equals(CAPACITY) && (own.is(PERCENTAGE) || own.is(WEIGHT))) {
            refuse(
                    parent,
                    setting,
                    "they have amounts, and their parent has not. Use amounts for both, or for neither.",
                    problems);
        }
    }

    private static void percentages(CapacityQueue parent, String setting, double sum, Problems problems) {
        Share own = Share.of(parent.conf(), parent.key(setting));
        boolean unlabelled = setting.equals(CAPACITY);
        boolean hasShare = parent.isRoot() ? unlabelled : own.is(PERCENTAGE) && own.number() > 0;
        boolean mayBeZero =
                !hasShare || parent.makesChildren() || parent.conf().is(parent.key("allow-zero-capacity-sum"), "true");
        boolean judged = unlabelled || parent.isRoot() || parent.get(setting).isPresent();
        if (judged && Math.abs(sum - 100) > TOLERANCE && !(sum == 0 && mayBeZero)) {
            refuse(parent, setting, "they add up to " + Phrases.number(sum) + ". Make them add up to 100.", problems);
        } else if (unlabelled && !parent.isRoot() && sum > 0 && own.is(AMOUNT)) {
            refuse(
                    parent,
                    setting,
                    "their parent has an amount, and they have not. Use amounts for both, or for neither.",
                    problems);
        } else if (unlabelled
                && sum > 0
                && !hasShare
                && own.is(PERCENTAGE)
                && !parent.conf().is(parent.key("allow-zero-capacity-sum"), "true")) {
            refuse(
                    parent,
                    setting,
                    "their parent has no capacity to share. Set " + parent.key(CAPACITY) + ".",
                    problems);
        }
    }

    private static void refuse(CapacityQueue parent, String setting, String reason, Problems problems) {
        List<String> shares = parent.children().stream()
                .map(child ->
                        child.name() + " " + child.get(setting).map(Value::text).orElse("unset"))
                .toList();
        Place place = parent.children().stream()
                .flatMap(child -> child.get(setting).stream())
                .filter(Value::isWritten)
                .map(Value::place)
                .findFirst()
                .orElse(parent.place());
        problems.error(
                "queue-shares",
                place,
                REFUSED + "the " + setting + " of the queues under " + parent.path() + " (" + Phrases.some(shares)
                        + "): " + reason);
    }

    /** The parts are those of the whole cluster that the parent is promised and may grow to. */
    private static void maximums(CapacityQueue parent, double promisedPart, double largestPart, Problems problems) {
        for (CapacityQueue queue : parent.children()) {
            Optional<Value> limit = queue.get("maximum-capacity")
                    .filter(value -> value.decimal().orElse(0.0) != -1);
            Share least = Share.of(queue.conf(), queue.key(CAPACITY));
            Share most = limit.isEmpty() ? new Share(PERCENTAGE, 100) : wellFormed(queue, "maximum-capacity", problems);
            double promised = least.is(PERCENTAGE) ? promisedPart * least.number() / 100 : 0;
            double largest = most.is(PERCENTAGE) ? largestPart * most.number() / 100 : largestPart;
            boolean tooLow = promised > largest + 1e-4
                    || (least.is(AMOUNT) && most.is(AMOUNT) && most.number() > 0 && least.number() > most.number());
            limit.filter(value -> tooLow)
                    .ifPresent(value -> problems.error(
                            "queue-shares",
                            value.place(),
                            value + " is below the capacity that the queue is promised, "
                                    + queue.get(CAPACITY).orElseThrow().text() + ". Raise it, or leave it out."));
            maximums(queue, promised, Math.max(promised, largest), problems);
        }
    }
}
