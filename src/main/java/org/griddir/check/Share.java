package org.griddir.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.hadoop.ValueType;

/**
 * A queue's capacity or maximum capacity.
 *
 * @param number the percentage, the weight, or the megabytes of an amount
 */
record Share(Kind kind, double number) {
    private static final Pattern MEMORY = Pattern.compile("\\bmemory(?:-mb)? *= *(\\d{1,12}(?:\\.\\d+)?) *[,\\]]");

    enum Kind {
        PERCENTAGE,
        WEIGHT,
        AMOUNT,
        /** Only the host can tell. */
        UNKNOWN,
        MALFORMED
    }

    /** A share that is not set is 0%. */
    static Share of(Conf conf, String key) {
        return conf.get(key)
                .map(value -> parse(value.text().strip()))
                .orElse(new Share(conf.has(key) ? Kind.UNKNOWN : Kind.PERCENTAGE, 0));
    }

    private static Share parse(String text) {
        if (text.startsWith("[") && text.endsWith("]")) {
            Matcher memory = MEMORY.matcher(text);
            return new Share(Kind.AMOUNT, memory.find() ? Double.parseDouble(memory.group(1)) : 0);
        }
        boolean weight = text.endsWith("w");
        return ValueType.decimal(weight ? text.substring(0, text.length() - 1) : text)
                .filter(number -> number >= 0 && number <= (weight ? 10_000 : 100))
                .map(number -> new Share(weight ? Kind.WEIGHT : Kind.PERCENTAGE, number))
                .orElse(new Share(Kind.MALFORMED, 0));
    }

    boolean is(Kind other) {
        return kind == other;
    }
}
