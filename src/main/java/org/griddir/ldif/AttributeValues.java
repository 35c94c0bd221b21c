package org.griddir.ldif;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.griddir.model.Origin;
import org.griddir.model.Place;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.secret.Secrets;

/** An entry's values by attribute. A bad value is reported as it is taken, and reading goes on. */
final class AttributeValues {
    private final String title;
    private final Map<AttributeType, List<RawValue>> values;
    private final Dialect dialect;
    private final Problems problems;

    /** The title reads like {@code group workers}. */
    AttributeValues(String title, Map<AttributeType, List<RawValue>> values, Dialect dialect, Problems problems) {
        this.title = title;
        this.values = values;
        this.dialect = dialect;
        this.problems = problems;
    }

    String title() {
        return title;
    }

    Dialect dialect() {
        return dialect;
    }

    Problems problems() {
        return problems;
    }

    Set<AttributeType> types() {
        return values.keySet();
    }

    List<RawValue> all(AttributeType type) {
        return values.getOrDefault(type, List.of());
    }

    /** The items of all the values, each of which may be a comma list. */
    List<String> items(AttributeType type) {
        List<String> items = new ArrayList<>();
        for (RawValue value : all(type)) {
            items.addAll(TypedValues.items(value.text()));
        }
        return items;
    }

    /** The parsed value of a single-valued attribute, which may be repeated as long as it means the same. */
    <T> Optional<T> single(AttributeType type, String expected, Function<String, Optional<T>> parser) {
        Optional<T> first = Optional.empty();
        for (RawValue value : all(type)) {
            Optional<T> parsed = parser.apply(value.text());
            if (parsed.isEmpty()) {
                problems.error(
                        "value-type",
                        value.place(),
                        value.name() + " of " + title + " is " + Quotes.of(Secrets.shownText(value.text()))
                                + ". It must be " + expected);
            } else if (first.isEmpty()) {
                first = parsed;
            } else if (!first.equals(parsed)) {
                reportTwoValues(value.name(), all(type).get(0).place(), value.place());
            }
        }
        return first;
    }

    Origin origin(AttributeType type, RawValue value) {
        return new Origin.Attribute(title, type.ldapName(), value.place());
    }

    void reportTwoValues(String name, Place first, Place second) {
        problems.add(twoValues(title, name, first, second));
    }

    static Problem twoValues(String title, String name, Place first, Place second) {
        String where = first.equals(second) ? "" : ", here and on line " + first.line();
        return Problem.error(
                "duplicate-key", second, title + " gives " + name + " two values" + where + ". Remove one");
    }
}
