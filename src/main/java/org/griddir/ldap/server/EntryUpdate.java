package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import java.util.List;

/** One write, as whole entries: so the result is the same however often it is replayed. Removals go first. */
record EntryUpdate(List<DN> removed, List<Entry> put) {
    static EntryUpdate put(Entry entry) {
        return new EntryUpdate(List.of(), List.of(entry));
    }
}
