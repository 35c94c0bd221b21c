package org.griddir.ldap.store;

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
import org.griddir.service.Catalog;

/** The searches that several kinds of read share, and the attributes that they ask for. */
public final class GridQueries {
    static final Filter GRIDS = ofClass(ObjectClass.GRID);
    public static final Filter GROUPS = ofClass(ObjectClass.GROUP);

    public static final List<String> CLASSES = names(AttributeType.OBJECT_CLASS);
    public static final List<String> EVERYTHING = List.of("*", Tombstones.ID);
    public static final List<String> ALL_BUT_HOSTS =
            withId(Stream.of(AttributeType.values()).filter(type -> type != AttributeType.HOSTNAME));
    public static final List<String> HOST_LIST = withId(Stream.of(
            AttributeType.OBJECT_CLASS,
            AttributeType.CN,
            AttributeType.HOSTNAME,
            AttributeType.RACK,
            AttributeType.PRIORITY,
            AttributeType.JOB_TRACKER,
            AttributeType.RESOURCE_MANAGER));

    private GridQueries() {}

    public static Query masters(GridDn grid) {
        Filter masters = Filter.createORFilter(Catalog.roles().stream()
                .filter(Role::isMaster)
                .map(role -> equal(AttributeType.OBJECT_CLASS, role.objectClass()))
                .toList());
        return Query.children(grid.grid(), masters, EVERYTHING);
    }

    public static Query oneTunedGroup(GridDn grid) {
        Filter tuned =
                Filter.createORFilter(equal(AttributeType.TUNING, "balanced"), equal(AttributeType.TUNING, "dense"));
        return Query.children(grid.grid(), Filter.createANDFilter(GROUPS, tuned), ALL_BUT_HOSTS)
                .anyOne();
    }

    public static Query files(DN parent) {
        return Query.children(parent, ofClass(ObjectClass.FILE), EVERYTHING);
    }

    /** All that is below the grid's entry, but for its history. */
    public static Query contents(GridDn grid) {
        Filter parts = Filter.createORFilter(GROUPS, ofClass(ObjectClass.FILE), ofClass(ObjectClass.EXCLUDE_LIST));
        return Query.subtree(grid.grid(), parts, EVERYTHING);
    }

    public static Filter equal(AttributeType type, String value) {
        return Filter.createEqualityFilter(type.ldapName(), value);
    }

    public static Filter present(AttributeType type) {
        return Filter.createPresenceFilter(type.ldapName());
    }

    public static List<String> names(AttributeType... types) {
        return Stream.of(types).map(AttributeType::ldapName).toList();
    }

    public static List<String> values(Entry entry, AttributeType type) {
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
        return Stream.concat(types.map(AttributeType::ldapName), Stream.of(Tombstones.ID))
                .toList();
    }
}
