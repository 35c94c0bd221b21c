package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.AddRequest;
import com.unboundid.ldap.sdk.DeleteRequest;
import com.unboundid.ldap.sdk.LDAPRequest;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ModifyRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.ManagedEntry;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;

/** The LDAP requests that carry out an edit. Each stays well below 2 MB, above which 389 DS drops the connection. */
public final class WriteRequests {
    private static final int MOST_BYTES = 1_100_000;
    private static final int BYTES_AROUND_A_VALUE = 6;
    private static final int LONG_LIST = 1000;

    private final String dn;
    /** Classes and the attributes that need them must change in one request. */
    private final List<Modification> first = new ArrayList<>();

    private final List<LDAPRequest> later = new ArrayList<>();
    private int room = MOST_BYTES;

    private WriteRequests(String dn) {
        this.dn = dn;
    }

    public static List<LDAPRequest> of(Edit edit, GridDn grid) {
        WriteRequests requests = new WriteRequests(edit.item().dnIn(grid));
        return switch (edit.action()) {
            case REMOVED -> List.of(new DeleteRequest(requests.dn));
            case ADDED -> requests.add(edit.item());
            case CHANGED -> requests.change(edit);
        };
    }

    /** Adds or deletes values, which hold one character for each byte. */
    public static List<LDAPRequest> of(String dn, ModificationType action, AttributeType type, List<String> values) {
        List<LDAPRequest> requests = new ArrayList<>();
        List<String> rest = values;
        while (!rest.isEmpty()) {
            int count = Math.max(1, fitting(rest, MOST_BYTES));
            requests.add(new ModifyRequest(dn, modification(action, type, rest.subList(0, count))));
            rest = rest.subList(count, rest.size());
        }
        return requests;
    }

    private List<LDAPRequest> add(ManagedEntry item) {
        item.values().forEach(this::replace);
        later.add(
                0,
                new AddRequest(
                        dn,
                        first.stream()
                                .filter(Modification::hasValue)
                                .map(Modification::getAttribute)
                                .toList()));
        return later;
    }

    private List<LDAPRequest> change(Edit edit) {
        for (AttributeType type : edit.attributes()) {
            List<String> wanted = edit.item().get(type);
            List<String> removed = edit.removed(type);
            if (type == AttributeType.OBJECT_CLASS) {
                Stream.of(
                                modification(ModificationType.DELETE, type, removed),
                                modification(ModificationType.ADD, type, edit.added(type)))
                        .filter(Modification::hasValue)
                        .forEach(first::add);
            } else if (wanted.size() > LONG_LIST && removed.size() < wanted.size()) {
                later.addAll(of(dn, ModificationType.DELETE, type, removed));
                later.addAll(of(dn, ModificationType.ADD, type, edit.added(type)));
            } else {
                replace(type, wanted);
            }
        }
        if (!first.isEmpty()) {
            later.add(0, new ModifyRequest(dn, first));
        }
        return later;
    }

    private void replace(AttributeType type, List<String> values) {
        List<String> now = values.subList(0, fitting(values, room));
        room -= now.stream().mapToInt(WriteRequests::size).sum();
        first.add(modification(ModificationType.REPLACE, type, now));
        later.addAll(of(dn, ModificationType.ADD, type, values.subList(now.size(), values.size())));
    }

    private static int fitting(List<String> values, int room) {
        int count = 0;
        int left = room;
        while (count < values.size() && size(values.get(count)) <= left) {
            left -= size(values.get(count++));
        }
        return count;
    }

    private static int size(String value) {
        return value.length() + BYTES_AROUND_A_VALUE;
    }

    private static Modification modification(ModificationType action, AttributeType type, List<String> values) {
        return new Modification(action, type.ldapName(), ManagedEntry.bytes(values));
    }
}
