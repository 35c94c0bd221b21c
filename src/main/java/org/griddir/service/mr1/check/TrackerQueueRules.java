package org.griddir.service.mr1.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Names;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.spi.check.JobCluster;
import org.griddir.spi.check.Wording;
import org.griddir.spi.check.WrittenValues;

/** A JobTracker's queues. */
final class TrackerQueueRules {
    static final String SCHEDULER = "mapred.jobtracker.taskScheduler";

    private static final String NAMES = "mapred.queue.names";
    private static final String CAPACITY = "mapred.capacity-scheduler.queue.";
    private static final Pattern QUEUE_KEY = Pattern.compile(
            "mapred\\.(?:capacity-scheduler\\.queue\\.(.+)\\.[^.]+|queue\\.(.+)\\.(?:acl-[^.]+|state))");
    private static final double LEFT_TO_THE_SCHEDULER = -1;

    private TrackerQueueRules() {}

    static void check(JobCluster cluster, Problems problems) {
        Configuration configuration = cluster.configuration();
        Optional<Value> names = configuration.getIfKnown(NAMES);
        if (names.isEmpty()) {
            return;
        }
        checkNames(names.get(), cluster.client(), problems);
        for (Value value : WrittenValues.in(configuration)) {
            checkQueueIsListed(value, names.get().items(), problems);
        }
        if (configuration.text(SCHEDULER).orElse("").endsWith("CapacityTaskScheduler")
                && cluster.master().config().file("capacity-scheduler.xml").isEmpty()) {
            checkShares(names.get().items(), configuration, problems);
        }
    }

    private static void checkNames(Value names, Configuration client, Problems problems) {
        if (names.text().chars().anyMatch(Character::isWhitespace)) {
            problems.error(
                    "queue",
                    names.place(),
                    "the JobTracker takes the spaces in " + names
                            + " for part of the names, so jobs cannot find those queues. Remove them.");
        }
        Optional<Value> usual = client.getIfKnown("mapred.job.queue.name");
        if (usual.isPresent() && !names.items().contains(usual.get().text())) {
            problems.warning(
                    "no-default-queue",
                    usual.get().placeWith(names),
                    "jobs that name no queue fail, because " + names + " has no queue "
                            + usual.get().text() + ". Add it, or set mapred.job.queue.name.");
        }
    }

    private static void checkQueueIsListed(Value value, List<String> queues, Problems problems) {
        Matcher key = QUEUE_KEY.matcher(value.key());
        if (!key.matches()) {
            return;
        }
        String queue = Objects.requireNonNullElse(key.group(1), key.group(2));
        if (!queues.contains(queue)) {
            problems.warning(
                    "unknown-queue",
                    value.place(),
                    value.key() + " does nothing, because " + NAMES + " has no queue " + queue
                            + ". List it, or remove the key." + Names.didYouMean(queue, queues));
        }
    }

    private static void checkShares(List<String> queues, Configuration configuration, Problems problems) {
        List<Value> shares = new ArrayList<>();
        double sum = 0;
        for (String queue : queues) {
            Optional<Value> share = configuration.getIfKnown(CAPACITY + queue + ".capacity");
            if (share.isEmpty()) {
                continue;
            }
            double percent = share.get().decimal().orElse(Double.NaN);
            if (percent >= 0) {
                shares.add(share.get());
                sum += percent;
                checkMaximum(queue, share.get(), configuration, problems);
            } else if (percent != LEFT_TO_THE_SCHEDULER) {
                problems.error(
                        "queue-shares",
                        share.get().place(),
                        "the JobTracker cannot use " + share.get() + ". Write a number from 0 to 100, with no sign.");
            }
        }
        Optional<Place> place =
                shares.stream().filter(Value::isWritten).map(Value::place).findFirst();
        String total = "the queues' capacities add up to " + Wording.number(sum);
        if (sum > 100.001) {
            problems.error(
                    "queue-shares",
                    place.orElse(configuration.home()),
                    total + ", and the JobTracker does not start above 100. Lower them.");
        } else if (sum < 99.9 && shares.size() == queues.size() && place.isPresent()) {
            problems.warning(
                    "queue-shares",
                    place.get(),
                    total + ", so the rest is promised to nobody. Make them add up to 100.");
        }
    }

    private static void checkMaximum(String queue, Value share, Configuration configuration, Problems problems) {
        Optional<Value> maximum = configuration.get(CAPACITY + queue + ".maximum-capacity");
        double percent = maximum.flatMap(Value::decimal).orElse(0.0);
        if (percent > 100 || (percent > 0 && percent < share.decimal().orElseThrow())) {
            problems.error(
                    "queue-shares",
                    maximum.get().place(),
                    "the JobTracker does not start with " + maximum.get() + ". It must lie between " + share
                            + " and 100.");
        }
    }
}
