package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.RDN;
import org.griddir.ldif.GridDn;

/**
 * An empty entry that exists while no later revision has deleted anything. A syncrepl replica that catches up from a
 * session log replays deletions, in their order, before it changes the grid's entry. A writer deletes the seal before any
 * other entry, so a reader that still finds it after its searches has missed none.
 */
public record Seal(GridDn grid, long revision) {
    public DN dn() {
        return new DN(new RDN("ou", "seal-" + revision), grid.state());
    }

    public Query query() {
        return Query.entry(dn(), GridQueries.CLASSES);
    }
}
