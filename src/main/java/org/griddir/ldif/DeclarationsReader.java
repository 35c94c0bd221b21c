package org.griddir.ldif;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.griddir.ldif.AttributeType.TypedKey;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Setting;
import org.griddir.model.TuningPolicy;

/** Reads what a grid and a group can both declare. */
final class DeclarationsReader {
    private DeclarationsReader() {}

    static Declarations read(Fields fields, List<ConfigFile> files, Dialect dialect) {
        List<Setting> properties = Assignments.properties(fields, AttributeType.PROPERTY);
        for (AttributeType type : fields.types()) {
            type.typed()
                    .flatMap(typed -> typedSetting(fields, type, typed, dialect))
                    .ifPresent(properties::add);
        }
        return new Declarations(
                description(fields),
                properties,
                Assignments.properties(fields, AttributeType.CLIENT_PROPERTY),
                fields.items(AttributeType.FINAL),
                Assignments.variables(fields),
                files,
                fields.items(AttributeType.IGNORE_CHECK).stream()
                        .map(Position::fold)
                        .toList(),
                fields.one(AttributeType.TUNING, "balanced, dense or off", TuningPolicy::named),
                fields.one(AttributeType.RESERVED_MEMORY, "a size such as 4g", Form::size));
    }

    /** LDAP allows several descriptions, in no order. */
    static Optional<String> description(Fields fields) {
        SortedSet<String> texts = new TreeSet<>();
        fields.all(AttributeType.DESCRIPTION).forEach(value -> texts.add(value.text()));
        return Optional.of(String.join(" ", texts).strip()).filter(text -> !text.isEmpty());
    }

    private static Optional<Setting> typedSetting(Fields fields, AttributeType type, TypedKey typed, Dialect dialect) {
        RawValue first = fields.all(type).get(0);
        if (typed.form() == Form.MASTER && !Form.isAddress(first.text())) {
            return Optional.empty();
        }
        // What a directory holds goes to Hadoop as it is, for check to judge.
        Function<String, Optional<String>> normal = text ->
                typed.form().normalise(text).or(() -> Optional.of(text).filter(kept -> dialect == Dialect.STORED));
        Optional<String> value =
                typed.form() == Form.LIST && !fields.items(type).isEmpty()
                        ? normal.apply(String.join(",", fields.items(type)))
                        : fields.one(type, typed.form().expected(), normal);
        return value.map(text -> new Setting(Optional.empty(), typed.key(), text, true, fields.origin(type, first)));
    }
}
