package org.griddir.service.yarn.check;

import static org.griddir.service.yarn.check.QueueShare.ShareKind.AMOUNT;
import static org.griddir.service.yarn.check.QueueShare.ShareKind.MALFORMED;
import static org.griddir.service.yarn.check.QueueShare.ShareKind.PERCENTAGE;
import static org.griddir.service.yarn.check.QueueShare.ShareKind.UNKNOWN;
import static org.griddir.service.yarn.check.QueueShare.ShareKind.WEIGHT;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.griddir.config.Property;
import org.griddir.config.Value;
import org.griddir.hadoop.HadoopFeature;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.spi.check.Wording;

/** The arithmetic of YARN's capacity queues. A setting is {@code capacity}, or that of one node label. */
final class QueueShareRules {
    private static final String CAPACITY = "capacity";
    private static final String MAXIMUM = "maximum-capacity";
    /** How far from 100 the scheduler lets a sum be. */
    private static final double TOLERANCE = 0.05001;

    private final Problems problems;
    private final Map<String, List<String>> labelSettingsByQueue = new HashMap<>();

    private QueueShareRules(CapacityQueue root, Problems problems) {
        this.problems = problems;
        for (Property property : root.configuration().properties()) {
            int start = property.key().indexOf(QueueLabelRules.LABELS + ".");
            if (start > 0 && !property.value().isEmpty()) {
                labelSettingsByQueue
                        .computeIfAbsent(property.key().substring(0, start), first -> new ArrayList<>())
                        .add(property.key().substring(start));
            }
        }
    }

    static void check(CapacityQueue root, Problems problems) {
        if (root.configuration().is(CapacityQueue.PREFIX + "legacy-queue-mode.enabled", "false")) {
            return;
        }
        QueueShareRules rules = new QueueShareRules(root, problems);
        SortedSet<String> prefixes = new TreeSet<>(List.of(""));
        for (CapacityQueue queue : root.tree()) {
            for (String setting : rules.settingsBelow(queue)) {
                rules.checkChildren(queue, setting);
            }
            for (String setting : rules.labelSettings(queue, MAXIMUM)) {
                prefixes.add(setting.substring(0, setting.length() - MAXIMUM.length()));
            }
        }
        for (String prefix : prefixes) {
            rules.checkMaximums(root, prefix, 1, 1);
        }
    }

    private SortedSet<String> settingsBelow(CapacityQueue parent) {
        SortedSet<String> settings = new TreeSet<>();
        for (CapacityQueue child : parent.children()) {
            settings.add(CAPACITY);
            settings.addAll(labelSettings(child, CAPACITY));
        }
        if (!settings.isEmpty()) {
            settings.addAll(labelSettings(parent, CAPACITY));
        }
        return settings;
    }

    private List<String> labelSettings(CapacityQueue queue, String name) {
        return labelSettingsByQueue.getOrDefault(queue.key(""), List.of()).stream()
                .filter(setting -> setting.endsWith("." + name))
                .toList();
    }

    private void checkChildren(CapacityQueue parent, String setting) {
        if (parent.isRoot() && !setting.equals(CAPACITY)) {
            readOrReport(parent, setting);
        }
        Set<QueueShare.ShareKind> kinds = EnumSet.noneOf(QueueShare.ShareKind.class);
        double sum = 0;
        for (CapacityQueue child : parent.children()) {
            QueueShare share = readOrReport(child, setting);
            sum += share.number();
            if (!share.is(PERCENTAGE) || share.number() > 0) {
                kinds.add(share.kind());
            }
        }
        if (kinds.contains(UNKNOWN) || kinds.contains(MALFORMED) || kinds.equals(Set.of(WEIGHT))) {
            return;
        }
        if (kinds.size() > 1) {
            report(parent, setting, "they mix percentages, weights or amounts. Use one kind for all of them.");
        } else if (kinds.contains(AMOUNT)) {
            checkAmounts(parent, setting, sum);
        } else {
            checkPercentages(parent, setting, sum);
        }
    }

    private QueueShare readOrReport(CapacityQueue queue, String setting) {
        QueueShare share = QueueShare.of(queue, setting);
        boolean modern = HadoopFeature.MODERN_QUEUES.isIn(queue.configuration().version());
        if (share.is(MALFORMED) || (!modern && (share.is(WEIGHT) || share.is(AMOUNT)))) {
            Value value = queue.get(setting).orElseThrow();
            problems.error(
                    "queue-shares",
                    value.place(),
                    "the ResourceManager refuses " + value + ". Write a number from 0 to 100"
                            + (modern ? ", a weight such as 3w, or an amount such as [memory=8192,vcores=4]." : "."));
            return new QueueShare(MALFORMED, 0);
        }
        return share;
    }

    private void checkAmounts(CapacityQueue parent, String setting, double sum) {
        QueueShare own = QueueShare.of(parent, setting);
        if (own.is(AMOUNT) && own.number() > 0 && sum > own.number()) {
            report(
                    parent,
                    setting,
                    "they take " + Wording.number(sum) + " MB, and their parent has " + Wording.number(own.number())
                            + ". Lower theirs, or raise the parent's.");
        } else if (!parent.isRoot() && setting.equals(CAPACITY) && (own.is(PERCENTAGE) || own.is(WEIGHT))) {
            report(
                    parent,
                    setting,
                    "they have amounts, and their parent has not. Use amounts for both, or for neither.");
        }
    }

    private void checkPercentages(CapacityQueue parent, String setting, double sum) {
        QueueShare own = QueueShare.of(parent, setting);
        boolean unlabelled = setting.equals(CAPACITY);
        boolean hasShare = (parent.isRoot() && unlabelled) || (own.is(PERCENTAGE) && own.number() > 0);
        boolean allowsZero = parent.is("allow-zero-capacity-sum", "true");
        boolean inPercentages = parent.children().stream()
                .allMatch(child -> QueueShare.of(child, CAPACITY).is(PERCENTAGE));
        boolean mayBeZero = !hasShare || allowsZero || parent.createsChildren() || !inPercentages;
        boolean mustAddUp = unlabelled || parent.isRoot() || parent.get(setting).isPresent();
        if (mustAddUp && Math.abs(sum - 100) > TOLERANCE && !(sum == 0 && mayBeZero)) {
            report(parent, setting, "they add up to " + Wording.number(sum) + ". Make them add up to 100.");
        } else if (unlabelled && sum > 0 && !parent.isRoot() && own.is(AMOUNT)) {
            report(
                    parent,
                    setting,
                    "their parent has an amount, and they have not. Use amounts for both, or for neither.");
        } else if (mustAddUp && !parent.isRoot() && sum > 0 && !hasShare && own.is(PERCENTAGE) && !allowsZero) {
            report(parent, setting, "their parent has no capacity to share. Set " + parent.key(setting) + ".");
        }
    }

    private void report(CapacityQueue parent, String setting, String reason) {
        List<String> shares = new ArrayList<>();
        List<Place> places = new ArrayList<>();
        for (CapacityQueue child : parent.children()) {
            Optional<Value> share = child.get(setting);
            shares.add(child.name() + " " + share.map(Value::text).orElse("unset"));
            if (share.isPresent() && share.get().isWritten()) {
                places.add(share.get().place());
            }
        }
        problems.error(
                "queue-shares",
                places.isEmpty() ? parent.place() : places.get(0),
                "the ResourceManager refuses the " + setting + " of the queues under " + parent.path() + " ("
                        + Wording.some(shares) + "): " + reason);
    }

    /** The parts are those of the whole cluster that the parent is promised and may grow to. The prefix names a node label, or is empty. */
    private void checkMaximums(CapacityQueue parent, String prefix, double promisedPart, double largestPart) {
        for (CapacityQueue queue : parent.children()) {
            Optional<Value> limit = queue.get(prefix + MAXIMUM);
            boolean isLimited = limit.isPresent()
                    && (!prefix.isEmpty() || limit.get().decimal().orElse(0.0) != -1);
            QueueShare least = QueueShare.of(queue, prefix + CAPACITY);
            QueueShare most = isLimited ? readOrReport(queue, prefix + MAXIMUM) : new QueueShare(PERCENTAGE, 100);
            double promised = least.is(PERCENTAGE) ? promisedPart * least.number() / 100 : 0;
            double largest = most.is(PERCENTAGE) ? largestPart * most.number() / 100 : largestPart;
            boolean isTooLow = promised > largest + 1e-4
                    || (least.is(AMOUNT) && most.is(AMOUNT) && most.number() > 0 && least.number() > most.number());
            if (isLimited && isTooLow) {
                String message = limit.get() + " is below the capacity that the queue is promised, "
                        + queue.get(prefix + CAPACITY).orElseThrow().text() + ". Raise it, or leave it out.";
                // Late releases of Hadoop 3 take that for a label.
                if (!prefix.isEmpty()
                        && HadoopFeature.MODERN_QUEUES.isIn(
                                queue.configuration().version())) {
                    problems.warning("queue-shares", limit.get().place(), message);
                } else {
                    problems.error("queue-shares", limit.get().place(), message);
                }
            }
            checkMaximums(queue, prefix, promised, Math.max(promised, largest));
        }
    }
}
