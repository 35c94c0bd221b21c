package org.griddir.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Secrets;
import org.griddir.hadoop.ValueType;
import org.griddir.hadoop.ValueTypes;
import org.griddir.model.Place;
import org.griddir.resolve.Layer;
import org.griddir.resolve.Property;

/**
 * A key's value as Hadoop would read it.
 *
 * @param source empty for Hadoop's default
 */
record Value(String key, String text, Optional<Property> source, Place place, HadoopVersion version) {
    /** Whether somebody wrote it, as opposed to Hadoop's default or griddir's derivation. */
    boolean isWritten() {
        return source.filter(property -> property.layer().compareTo(Layer.DERIVED) > 0)
                .isPresent();
    }

    /** Whether nothing in it waits for the host, such as a system property or a local secret. */
    boolean isKnown() {
        return !text.contains("${");
    }

    /** The items of a comma list, trimmed. */
    List<String> items() {
        return Stream.of(text.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    Optional<Amount> amount() {
        return (ValueTypes.of(key, version).contains(ValueType.BYTES)
                        ? ValueType.bytes(text)
                        : ValueType.whole(text, version))
                .map(number -> new Amount(number, this));
    }

    Optional<Double> decimal() {
        return ValueType.decimal(text);
    }

    /** The place to mend a clash with another value: this one's, unless only the other was written. */
    Place placeWith(Value other) {
        return isWritten() || !other.isWritten() ? place : other.place;
    }

    @Override
    public String toString() {
        return key + "=" + Phrases.quotedIfNeeded(Secrets.shownText(text))
                + (source.isEmpty() ? " (Hadoop's default)" : "");
    }
}
