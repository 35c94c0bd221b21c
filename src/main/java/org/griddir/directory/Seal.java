package org.griddir.directory;

import com.unboundid.ldap.sdk.AddRequest;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.DeleteRequest;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import java.util.Optional;
import org.griddir.ldif.GridDn;

/**
 * An empty entry that stands while no later revision has deleted anything. A syncrepl replica that catches up from a
 * session log replays deletions, in their order, before it changes the grid's entry. A writer deletes the seal before any
 * other entry, so a reader that still finds it after its searches has missed none.
 */
record Seal(GridDn grid, long revision) {
    static Optional<Seal> of(Stamp stamp) {
        return stamp.revision().map(revision -> new Seal(stamp.dn(), revision));
    }

    Query query() {
        return Query.entry(dn(), Layout.CLASSES);
    }

    boolean stands(Searches searches) throws LDAPException {
        return !searches.all(query()).isEmpty();
    }

    AddRequest setting() {
        return new AddRequest(Containers.entryAt(dn()).orElseThrow());
    }

    DeleteRequest breaking() {
        return new DeleteRequest(dn());
    }

    private DN dn() {
        return new DN(new RDN("ou", "seal-" + revision), grid.state());
    }
}
