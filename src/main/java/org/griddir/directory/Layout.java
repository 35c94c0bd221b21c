package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Role;

/** The searches that several kinds of read share, and the attributes that they ask for. */
final class Layout {
    static final Filter GRIDS = ofClass(ObjectClass.GRID);
    static final Filter GROUPS = ofClass(ObjectClass.GROUP);

    static final List<String> CLASSES = names(AttributeType.OBJECT_CLASS);
    static final List<String> EVERYTHING = List.of("*", Removals.ID);
    static final List<String> ALL_BUT_HOSTS =
            withId(Stream.of(AttributeType.values()).filter(type -> type != AttributeType.HOSTNAME));
    static final List<String> HOST_LIST = withId(Stream.of(
            AttributeType.OBJECT_CLASS,
            AttributeType.CN,
            AttributeType.HOSTNAME,
            AttributeType.RACK,
            AttributeType.PRIORITY,
            AttributeType.JOB_TRACKER,
            AttributeType.RESOURCE_MANAGER));

    private Layout() {}

    static Query masters(GridDn grid) {
        Filter masters = Filter.createORFilter(Stream.of(Role.values())
                .filter(Role::isMaster)
                .map(role -> equal(AttributeType.OBJECT_CLASS, role.objectClass()))
                .toList());
        return Query.children(grid.grid(), masters, EVERYTHING);
    }

    static Query oneTunedGroup(GridDn grid) {
        Filter tuned =
                Filter.createORFilter(equal(AttributeType.TUNING, "balanced"), equal(AttributeType.TUNING, "dense"));
        return Query.children(grid.grid(), Filter.createANDFilter(GROUPS, tuned), ALL_BUT_HOSTS)
                .anyOne();
    }

    static Query files(DN parent) {
        return Query.children(parent, ofClass(ObjectClass.FILE), EVERYTHING);
    }

    /** All that is below the grid's entry, but for its history. */
    static Query contents(GridDn grid) {
        Filter parts = Filter.createORFilter(GROUPS, ofClass(ObjectClass.FILE), ofClass(ObjectClass.EXCLUDE_LIST));
        return Query.subtree(grid.grid(), parts, EVERYTHING);
    }

    static Filter equal(AttributeType type, String value) {
        return Filter.createEqualityFilter(type.ldapName(), value);
    }

    static Filter present(AttributeType type) {
        return Filter.createPresenceFilter(type.ldapName());
    }

    static List<String> names(AttributeType... types) {
        return Stream.of(types).map(AttributeType::ldapName).toList();
    }

    static List<String> values(Entry entry, AttributeType type) {
        String[] values = entry.getAttributeValues(type.ldapName());
        return values == null ? List.of() : List.of(values);
    }

    static Optional<String> value(Entry entry, AttributeType type) {
        return Optional.ofNullable(entry.getAttributeValue(type.ldapName()));
    }

    private static Filter ofClass(ObjectClass known) {
        return equal(AttributeType.OBJECT_CLASS, known.ldapName());
    }

    private static List<String> withId(Stream<AttributeType> types) {
        return Stream.concat(types.map(AttributeType::ldapName), Stream.of(Removals.ID))
                .toList();
    }
}
