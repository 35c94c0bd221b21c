package org.griddir.ldif;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.griddir.model.ConfigFile;
import org.griddir.model.Declarations;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Setting;
import org.griddir.model.TuningPolicy;
import org.griddir.service.Catalog;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** Reads what a grid and a group can both declare. */
final class DeclarationsReader {
    private DeclarationsReader() {}

    static Declarations read(AttributeValues entry, List<ConfigFile> files) {
        List<Setting> properties = Assignments.properties(entry, AttributeType.PROPERTY);
        for (AttributeType type : entry.types()) {
            if (type.typed().isPresent()) {
                typedSetting(entry, type, type.typed().get()).ifPresent(properties::add);
            }
        }
        return new Declarations(
                description(entry),
                properties,
                Assignments.properties(entry, AttributeType.CLIENT_PROPERTY),
                finalKeys(entry),
                Assignments.variables(entry),
                files,
                entry.items(AttributeType.IGNORE_CHECK).stream()
                        .map(EntryPath::fold)
                        .toList(),
                entry.single(AttributeType.TUNING, "balanced, dense or off", TuningPolicy::named),
                entry.single(AttributeType.RESERVED_MEMORY, "a size such as 4g", TypedValues::size));
    }

    /** LDAP allows several descriptions, in no order. */
    static Optional<String> description(AttributeValues entry) {
        SortedSet<String> texts = new TreeSet<>();
        for (RawValue value : entry.all(AttributeType.DESCRIPTION)) {
            texts.add(value.text());
        }
        return TypedValues.nonEmpty(String.join(" ", texts).strip());
    }

    private static List<String> finalKeys(AttributeValues entry) {
        if (entry.dialect() == Dialect.STORED) {
            return entry.items(AttributeType.FINAL);
        }
        List<String> keys = new ArrayList<>();
        for (RawValue value : entry.all(AttributeType.FINAL)) {
            for (String name : TypedValues.items(value.text())) {
                try {
                    keys.add(finalKey(name));
                } catch (Failure failure) {
                    entry.problems().error("syntax", value.place(), failure.getMessage());
                }
            }
        }
        return keys;
    }

    private static String finalKey(String name) {
        Optional<String> file = Catalog.fileIn(name);
        if (file.isEmpty()) {

            return name;
        }
        for (HadoopVersion version : HadoopVersion.values()) {
            if (!Catalog.layout(version).syntaxOf(file.get()).isXml()) {
                throw Failure.wrong("only a key of an XML file can be final, and " + file.get()
                        + " is not one. Remove it from hadoopFinal");
            }
        }
        return file.get() + ":" + FileKeys.keyIn(name, file.get());
    }

    private static Optional<Setting> typedSetting(AttributeValues entry, AttributeType type, TypedAttribute typed) {
        RawValue first = entry.all(type).get(0);
        if (TypedValues.isGroupReference(typed, first.text())) {
            return Optional.empty();
        }
        Optional<String> value;
        if (typed.form() == ValueForm.LIST && !entry.items(type).isEmpty()) {
            value = normalise(typed, String.join(",", entry.items(type)), entry.dialect());
        } else {
            value = entry.single(type, TypedValues.expected(typed), text -> normalise(typed, text, entry.dialect()));
        }
        return value.map(text -> new Setting(Optional.empty(), typed.key(), text, true, entry.origin(type, first)));
    }

    private static Optional<String> normalise(TypedAttribute typed, String text, Dialect dialect) {
        Optional<String> normal = TypedValues.normalise(typed, text);
        // A bad value in a directory goes to Hadoop as it is, and check reports it.
        if (normal.isEmpty() && dialect == Dialect.STORED) {
            return Optional.of(text);
        }
        return normal;
    }
}
