package org.griddir.check;

import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.model.Place;

/** A number, and the value that it comes from. */
record Amount(long number, Value value) {
    static Optional<Amount> of(Value value) {
        return value.number().map(number -> new Amount(number, value));
    }

    boolean exceeds(Amount other) {
        return number > other.number;
    }

    Place place() {
        return value.place();
    }

    Place placeWith(Amount other) {
        return value.placeWith(other.value);
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
