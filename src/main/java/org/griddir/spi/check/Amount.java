package org.griddir.spi.check;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Place;

/** A number, and the value that it comes from. */
public record Amount(long number, Value value) {
    /** Empty unless the key's value or default is a whole number. */
    public static Optional<Amount> of(Configuration configuration, String key) {
        Optional<Value> value = configuration.get(key);
        if (value.isEmpty()) {
            return Optional.empty();
        }
        return value.get().number().map(number -> new Amount(number, value.get()));
    }

    /** Only above 0, since 0 and -1 mostly stand for "none" or "work it out". */
    public static Optional<Amount> positive(Configuration configuration, String key) {
        return of(configuration, key).filter(amount -> amount.number() > 0);
    }

    public boolean exceeds(Amount other) {
        return number > other.number;
    }

    public Place place() {
        return value.place();
    }

    public Place placeWith(Amount other) {
        return value.placeWith(other.value);
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
