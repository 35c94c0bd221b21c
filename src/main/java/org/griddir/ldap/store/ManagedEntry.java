package org.griddir.ldap.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Failure;
import org.griddir.model.Names;

/**
 * What griddir manages of one entry, in a form that compares byte for byte, as the SDK's entries do not.
 *
 * @param path its DN, up to but without the grid's; empty for the grid's own entry
 * @param values sorted, with one character for each byte
 */
public record ManagedEntry(String path, SortedMap<AttributeType, List<String>> values) {
    private static final Set<AttributeType> STAMP = Set.of(AttributeType.REVISION, AttributeType.CHANGE_MARKER);

    static ManagedEntry of(Entry entry, GridDn grid) throws LDAPException {
        RDN[] names = entry.getParsedDN().getRDNs();
        String path = Stream.of(names)
                .limit(names.length - grid.base().getRDNs().length - 1L)
                .map(name ->
                        new RDN(name.getAttributeNames()[0].toLowerCase(Locale.ROOT), name.getAttributeValues()[0]))
                .map(RDN::toMinimallyEncodedString)
                .collect(joining(","));
        return of(path, entry);
    }

    static ManagedEntry of(String path, Entry entry) {
        SortedMap<AttributeType, List<String>> values = new TreeMap<>();
        for (Attribute attribute : entry.getAttributes()) {
            AttributeType.named(attribute.getName())
                    .filter(type -> !(path.isEmpty() && STAMP.contains(type)))
                    .ifPresent(type -> values.put(type, valuesOf(type, attribute)));
        }
        return new ManagedEntry(path, values);
    }

    public List<String> get(AttributeType type) {
        return values.getOrDefault(type, List.of());
    }

    boolean is(ObjectClass known) {
        return get(AttributeType.OBJECT_CLASS).contains(known.ldapName());
    }

    public String dnIn(GridDn grid) {
        return path.isEmpty() ? grid.grid().toString() : path + "," + grid.grid();
    }

    /** Its own name, then those of its parents below the grid. */
    List<String> names() {
        try {
            return Stream.of(new DN(path).getRDNs())
                    .map(name -> name.getAttributeValues()[0])
                    .toList();
        } catch (LDAPException e) {
            throw Failure.unreadable("a snapshot is damaged: it has an entry whose name is not a DN");
        }
    }

    Entry toEntry(GridDn grid) {
        Entry entry = new Entry(dnIn(grid));
        values.forEach((type, texts) -> entry.setAttribute(new Attribute(type.ldapName(), bytes(texts))));
        return entry;
    }

    public static byte[][] bytes(List<String> values) {
        return values.stream().map(value -> value.getBytes(ISO_8859_1)).toArray(byte[][]::new);
    }

    private static List<String> valuesOf(AttributeType type, Attribute attribute) {
        Stream<String> values = Stream.of(attribute.getValueByteArrays()).map(value -> new String(value, ISO_8859_1));
        // Servers add "top", and a site may add classes of its own.
        if (type == AttributeType.OBJECT_CLASS) {
            values = values.flatMap(name -> ObjectClass.named(name).stream()).map(ObjectClass::ldapName);
        }
        return values.sorted(Names.NATURAL).toList();
    }
}
