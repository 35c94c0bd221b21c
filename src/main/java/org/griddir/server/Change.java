package org.griddir.server;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import java.util.List;

/** One write, as whole entries: so it comes to the same however often it is replayed. Removals go first. */
record Change(List<DN> removed, List<Entry> put) {
    static Change put(Entry entry) {
        return new Change(List.of(), List.of(entry));
    }
}
