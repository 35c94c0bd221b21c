package org.griddir.service.yarn.check;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.Value;
import org.griddir.hadoop.ValueType;

/**
 * A queue's capacity or maximum capacity.
 *
 * @param number the percentage, the weight, or the megabytes of an amount
 */
record QueueShare(ShareKind kind, double number) {
    private static final Pattern MEMORY = Pattern.compile("\\bmemory(?:-mb)? *= *(\\d{1,12}(?:\\.\\d+)?) *[,\\]]");
    private static final double LARGEST_WEIGHT = 10_000;

    enum ShareKind {
        PERCENTAGE,
        WEIGHT,
        AMOUNT,
        /** Only the host can tell. */
        UNKNOWN,
        MALFORMED
    }

    /** A share that is not set is 0%. */
    static QueueShare of(CapacityQueue queue, String setting) {
        Optional<Value> value = queue.configuration().get(queue.key(setting));
        if (value.isEmpty()) {
            return new QueueShare(ShareKind.PERCENTAGE, 0);
        }
        if (!value.get().isKnown()) {
            return new QueueShare(ShareKind.UNKNOWN, 0);
        }
        String text = value.get().trimmed();
        if (text.startsWith("[") && text.endsWith("]")) {
            Matcher memory = MEMORY.matcher(text);
            return new QueueShare(ShareKind.AMOUNT, memory.find() ? Double.parseDouble(memory.group(1)) : 0);
        }
        if (text.endsWith("w")) {
            return parse(text.substring(0, text.length() - 1), ShareKind.WEIGHT, LARGEST_WEIGHT);
        }
        return parse(text, ShareKind.PERCENTAGE, 100);
    }

    private static QueueShare parse(String text, ShareKind kind, double most) {
        double number = ValueType.decimal(text).orElse(-1.0);
        return number >= 0 && number <= most ? new QueueShare(kind, number) : new QueueShare(ShareKind.MALFORMED, 0);
    }

    boolean is(ShareKind other) {
        return kind == other;
    }
}
