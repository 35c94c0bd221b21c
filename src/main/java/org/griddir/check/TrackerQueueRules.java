package org.griddir.check;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.model.Names;
import org.griddir.model.Place;
import org.griddir.model.Problems;

/** A JobTracker's queues. */
final class TrackerQueueRules {
    private static final String NAMES = "mapred.queue.names";
    private static final String CAPACITY = "mapred.capacity-scheduler.queue.";
    private static final Pattern QUEUE_KEY = Pattern.compile(
            "mapred\\.(?:capacity-scheduler\\.queue\\.(.+)\\.[^.]+|queue\\.(.+)\\.(?:acl-[^.]+|state))");

    private TrackerQueueRules() {}

    static void names(JobCluster cluster, Problems problems) {
        cluster.conf().get(NAMES).ifPresent(names -> {
            if (names.text().chars().anyMatch(Character::isWhitespace)) {
                problems.error(
                        "queue",
                        names.place(),
                        "the JobTracker takes the blanks in " + names
                                + " for part of the names, so jobs cannot find those queues. Remove them.");
            }
            cluster.client()
                    .get("mapred.job.queue.name")
                    .filter(queue -> !names.items().contains(queue.text()))
                    .ifPresent(queue -> problems.warning(
                            "no-default-queue",
                            queue.placeWith(names),
                            "jobs that name no queue fail, because " + names + " has no queue " + queue.text()
                                    + ". Add it, or set mapred.job.queue.name."));
            cluster.conf().written().forEach(value -> unknownQueue(value, names.items(), problems));
        });
    }

    private static void unknownQueue(Value value, List<String> queues, Problems problems) {
        Matcher key = QUEUE_KEY.matcher(value.key());
        if (key.matches()) {
            String queue = Objects.requireNonNullElse(key.group(1), key.group(2));
            if (!queues.contains(queue)) {
                problems.warning(
                        "unknown-queue",
                        value.place(),
                        value.key() + " does nothing, because " + NAMES + " has no queue " + queue
                                + ". List it, or remove the key." + Names.didYouMean(queue, queues));
            }
        }
    }

    static void shares(JobCluster cluster, Problems problems) {
        Conf conf = cluster.conf();
        if (!conf.endsWith("mapred.jobtracker.taskScheduler", "CapacityTaskScheduler")
                || cluster.master().file("capacity-scheduler.xml").isPresent()) {
            return;
        }
        List<Value> shares = conf.items(NAMES).stream()
                .flatMap(queue -> share(conf, queue, problems).stream())
                .toList();
        double sum = shares.stream()
                .mapToDouble(share -> share.decimal().orElseThrow())
                .sum();
        Optional<Place> place =
                shares.stream().filter(Value::isWritten).map(Value::place).findFirst();
        String said = "the queues' capacities add up to " + Phrases.number(sum);
        if (sum > 100.001) {
            problems.error(
                    "queue-shares",
                    place.orElse(conf.home()),
                    said + ", and the JobTracker does not start above 100. Lower them.");
        } else if (sum < 99.9 && shares.size() == conf.items(NAMES).size() && place.isPresent()) {
            problems.warning(
                    "queue-shares",
                    place.get(),
                    said + ", so the rest is promised to nobody. Make them add up to 100.");
        }
    }

    /** The queue's share, where it has one; -1 leaves it to the scheduler. */
    private static Optional<Value> share(Conf conf, String queue, Problems problems) {
        Optional<Value> given = conf.get(CAPACITY + queue + ".capacity")
                .filter(value -> value.decimal().orElse(0.0) != -1);
        Optional<Value> share = given.filter(
                value -> value.decimal().filter(percent -> percent >= 0).isPresent());
        if (given.isPresent() && share.isEmpty()) {
            problems.error(
                    "queue-shares",
                    given.get().place(),
                    "the JobTracker cannot use " + given.get() + ". Write a number from 0 to 100, with no sign.");
        }
        share.ifPresent(least -> conf.get(CAPACITY + queue + ".maximum-capacity")
                .filter(most -> most.decimal()
                        .filter(percent -> percent > 100
                                || (percent > 0 && percent < least.decimal().orElseThrow()))
                        .isPresent())
                .ifPresent(most -> problems.error(
                        "queue-shares",
                        most.place(),
                        "the JobTracker does not start with " + most + ". It must lie between " + least
                                + " and 100.")));
        return share;
    }
}
