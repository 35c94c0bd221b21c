package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.AddRequest;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.DeleteRequest;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.RDN;
import java.util.Optional;
import org.griddir.ldap.write.Containers;
import org.griddir.ldif.GridDn;

/**
 * An empty entry that stands while no later revision has deleted anything. A syncrepl replica that catches up from a
 * session log replays deletions, in their order, before it changes the grid's entry. A writer deletes the seal before any
 * other entry, so a reader that still finds it after its searches has missed none.
 */
public record Seal(GridDn grid, long revision) {
    public static Optional<Seal> of(GridStatus stamp) {
        return stamp.revision().map(revision -> new Seal(stamp.dn(), revision));
    }

    public Query query() {
        return Query.entry(dn(), GridQueries.CLASSES);
    }

    public boolean stands(Searches searches) throws LDAPException {
        return !searches.all(query()).isEmpty();
    }

    public AddRequest setting() {
        return new AddRequest(Containers.entryAt(dn()).orElseThrow());
    }

    public DeleteRequest breaking() {
        return new DeleteRequest(dn());
    }

    private DN dn() {
        return new DN(new RDN("ou", "seal-" + revision), grid.state());
    }
}
