package org.griddir.service.hadoop.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Problems;

/**
 * The numbers that some keys can sensibly have.
 *
 * @param isRequired whether a daemon or every job fails outside it. Otherwise the writer likely meant another unit, and zero
 *     and below mean "off".
 * @param keys in any spelling
 */
public record KeyRange(double least, double most, boolean isRequired, String advice, List<String> keys) {
    public static final double NO_LIMIT = Double.MAX_VALUE;

    public static KeyRange required(double least, double most, String advice, String... keys) {
        return new KeyRange(least, most, true, advice, List.of(keys));
    }

    public static KeyRange usual(double least, double most, String advice, String... keys) {
        return new KeyRange(least, most, false, advice, List.of(keys));
    }

    public static KeyRange copies(String... keys) {
        return required(1, Short.MAX_VALUE, "It must be at least 1.", keys);
    }

    public static KeyRange positive(String... keys) {
        return required(1, NO_LIMIT, "It must be at least 1.", keys);
    }

    public static KeyRange notNegative(String... keys) {
        return required(0, NO_LIMIT, "It cannot be negative.", keys);
    }

    public static KeyRange fraction(String... keys) {
        return required(0, 1, "It is a fraction from 0 to 1: for 80%, write 0.8.", keys);
    }

    public static KeyRange port(String... keys) {
        return required(0, 65535, "A port is at most 65535.", keys);
    }

    public static KeyRange megabytes(String... keys) {
        return usual(32, 1 << 24, "It is in megabytes: for 8 GB, write 8192.", keys);
    }

    public void check(Configuration configuration, Problems problems) {
        for (String key : keys) {
            configuration.getIfSet(key).ifPresent(value -> check(value, problems));
        }
    }

    private void check(Value value, Problems problems) {
        Optional<Double> number = value.decimal();
        // To Java "1d" is a number, but here it is a day.
        if (number.isEmpty() || value.trimmed().endsWith("d") || (number.get() >= least && number.get() <= most)) {
            return;
        }
        if (!value.isWritten() || !HadoopKeys.isHeeded(value.key(), value.version())) {
            return;
        }
        if (isRequired) {
            problems.error("value-range", value.place(), "Hadoop cannot work with " + value + ". " + advice);
        } else if (number.get() > 0) {
            problems.warning("value-unit", value.place(), value + " is hardly what was meant. " + advice);
        }
    }
}
