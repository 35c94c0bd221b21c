package org.griddir.ldif;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;

/** Holds a raw entry to the schema, and gives each dotted key the attribute that it stands for. */
final class SchemaCheck {
    /** What servers add to an entry, and so to a dump of it. */
    private static final Set<String> OPERATIONAL = Set.of(
            "aci",
            "createtimestamp",
            "creatorsname",
            "entrycsn",
            "entrydn",
            "entryid",
            "entryparentid",
            "entryuuid",
            "hassubordinates",
            "modifiersname",
            "modifytimestamp",
            "nsuniqueid",
            "numsubordinates",
            "parentid",
            "structuralobjectclass",
            "subschemasubentry");

    private final String title;
    private final ObjectClass kind;
    private final Set<ObjectClass> classes;
    private final Dialect dialect;
    private final Problems problems;
    private final Map<AttributeType, List<RawValue>> values = new EnumMap<>(AttributeType.class);

    SchemaCheck(String title, ObjectClass kind, Dialect dialect, Problems problems) {
        this.title = title;
        this.kind = kind;
        this.classes = EnumSet.of(kind);
        this.dialect = dialect;
        this.problems = problems;
    }

    Fields fieldsOf(RawEntry entry, String name) {
        entry.classNames().forEach(this::addClass);
        for (RawValue value : entry.values()) {
            Optional<AttributeType> type = AttributeType.named(value.name());
            if (type.isPresent()) {
                addAttribute(type.get(), value);
            } else if (value.name().contains(".")) {
                addDotted(value);
            } else if (!OPERATIONAL.contains(value.name().toLowerCase(Locale.ROOT))) {
                slip(value, SchemaHints.unknownAttribute(value.name()));
            }
        }
        for (RawValue naming : values.getOrDefault(kind.naming().orElseThrow(), List.of())) {
            if (!Position.fold(naming.text()).equals(Position.fold(name))) {
                slip(
                        naming,
                        naming.name() + " is " + Quotes.of(naming.text()) + ", but the DN says " + Quotes.of(name)
                                + ". Make them the same, or remove this line");
            }
        }
        return new Fields(title, values, problems);
    }

    private void addClass(RawValue name) {
        Optional<ObjectClass> known = ObjectClass.named(name.text());
        if (known.isEmpty()) {
            if (!name.text().equalsIgnoreCase("top")) {
                slip(name, SchemaHints.unknownClass(name.text()));
            }
        } else if (known.get() == kind
                || (kind == ObjectClass.GROUP && known.get().role().isPresent())) {
            classes.add(known.get());
        } else {
            slip(name, SchemaHints.misplacedClass(title, known.get()));
        }
    }

    private void addAttribute(AttributeType type, RawValue value) {
        if (ObjectClass.allow(classes, type)) {
            add(type, value);
        } else if (type != AttributeType.OBJECT_CLASS) {
            slip(value, SchemaHints.misplacedAttribute(title, kind, type));
            // Where a server let it through, as extensibleObject does, the setting is still meant.
            if (dialect == Dialect.STORED && type.typed().isPresent()) {
                add(type, value);
            }
        }
    }

    private void addDotted(RawValue value) {
        Optional<AttributeType> typed = typedAttribute(value.name(), value.text(), classes);
        if (typed.isPresent()) {
            add(typed.get(), value);
        } else if (value.name().endsWith(".xml")) {
            slip(value, "to choose a key's file, write \"hadoopProperty: " + value.name() + ":key=value\"");
        } else if (kind.allows(AttributeType.PROPERTY)) {
            add(AttributeType.PROPERTY, value.withText(value.name() + "=" + value.text()));
        } else {
            slip(value, title + " cannot hold the key " + value.name() + ". Put it on the grid or on a group");
        }
    }

    /** The attribute that a dotted key becomes. A number made of Hadoop's variables can only be a plain property. */
    static Optional<AttributeType> typedAttribute(String key, String value, Set<ObjectClass> classes) {
        return AttributeType.forKey(key)
                .filter(type -> type != AttributeType.RESOURCE_MANAGER && ObjectClass.allow(classes, type))
                .filter(type -> !value.contains("${")
                        || type.typed().orElseThrow().form().normalise(value).isPresent());
    }

    private void add(AttributeType type, RawValue value) {
        Optional<String> fault = type == AttributeType.FILE_CONTENT ? Optional.empty() : value.xmlFault();
        if (fault.isPresent()) {
            problems.error("value-type", value.place(), value.name() + " of " + title + " " + fault.get());
            return;
        }
        if (!value.exact() && endsInComment(type, value.text())) {
            slip(value, "LDIF has no comments at the end of a line. Put this one on a line of its own");
            return;
        }
        boolean keepsBlanks = type == AttributeType.PROPERTY
                || type == AttributeType.CLIENT_PROPERTY
                || (value.exact() && type.syntax() == Syntax.OCTETS);
        values.computeIfAbsent(type, unused -> new ArrayList<>()).add(keepsBlanks ? value : value.stripped());
    }

    static boolean endsInComment(AttributeType type, String text) {
        return type.syntax() != Syntax.OCTETS && type != AttributeType.DESCRIPTION && text.contains(" #");
    }

    private void slip(RawValue value, String message) {
        if (dialect == Dialect.TYPED) {
            problems.error("schema", value.place(), message);
        }
    }
}
