package org.griddir.check;

import org.griddir.model.Place;

/** A number, and the value that it comes from. */
record Amount(long number, Value value) {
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
