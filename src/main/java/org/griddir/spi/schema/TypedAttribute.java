package org.griddir.spi.schema;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.model.Role;

/**
 * An LDAP attribute that stands for one key. It came in the same schema version as the class that holds it: a released
 * class never gains one, because a grid that sets the key would then need the newer schema.
 *
 * @param number ends its OID, so it never changes and is never reused; 30 and up
 * @param key in its oldest spelling
 * @param role whose class holds it; empty for the grid's
 * @param shortNames class names by the lower-case names that may stand for them
 * @param master the role of the group that a {@link ValueForm#JOB_MASTER} names
 */
public record TypedAttribute(
        int number,
        String name,
        String key,
        ValueForm form,
        Optional<Role> role,
        SortedMap<String, String> shortNames,
        Optional<Role> master) {

    /** An attribute of the grid, named by its key with hyphens for dots. */
    public static TypedAttribute of(int number, String key, ValueForm form) {
        return new TypedAttribute(
                number, hyphenated(key), key, form, Optional.empty(), Collections.emptySortedMap(), Optional.empty());
    }

    public TypedAttribute on(Role holder) {
        return new TypedAttribute(number, name, key, form, Optional.of(holder), shortNames, master);
    }

    public TypedAttribute named(String ldapName) {
        return new TypedAttribute(number, ldapName, key, form, role, shortNames, master);
    }

    public TypedAttribute withShortNames(Map<String, String> classNames) {
        return new TypedAttribute(
                number, name, key, form, role, Collections.unmodifiableSortedMap(new TreeMap<>(classNames)), master);
    }

    public TypedAttribute referringTo(Role jobMaster) {
        return new TypedAttribute(number, name, key, form, role, shortNames, Optional.of(jobMaster));
    }

    /** Whether an author may type the key, with its dots, in place of the attribute's name. */
    public boolean isNamedAfterKey() {
        return name.equals(hyphenated(key));
    }

    public int schemaVersion() {
        return role.isPresent() ? role.get().schemaVersion() : 1;
    }

    private static String hyphenated(String key) {
        return key.replace('.', '-');
    }
}
