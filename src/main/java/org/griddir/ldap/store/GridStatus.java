package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;

/** What a grid's entry says of its state. If it has no marker and is the same before and after a read, no apply wrote in between. */
public record GridStatus(GridDn dn, Optional<Long> revision, Optional<ChangeMarker> marker) {
    public static final List<String> ATTRIBUTES =
            GridQueries.names(AttributeType.OBJECT_CLASS, AttributeType.REVISION, AttributeType.CHANGE_MARKER);

    public static Query ofAllBelow(DN base) {
        return Query.children(base, GridQueries.GRIDS, ATTRIBUTES);
    }

    public static GridStatus of(Entry grid) throws LDAPException {
        return new GridStatus(
                new GridDn(
                        Objects.requireNonNull(grid.getParentDN()),
                        grid.getRDN().getAttributeValues()[0]),
                Optional.ofNullable(grid.getAttributeValueAsLong(AttributeType.REVISION.ldapName())),
                GridQueries.value(grid, AttributeType.CHANGE_MARKER).map(ChangeMarker::new));
    }

    /** By the grids' names. */
    public static SortedMap<String, GridStatus> of(List<Entry> grids) throws LDAPException {
        SortedMap<String, GridStatus> stamps = new TreeMap<>();
        for (Entry grid : grids) {
            GridStatus stamp = of(grid);
            stamps.put(stamp.grid(), stamp);
        }
        return stamps;
    }

    public String grid() {
        return dn.name();
    }
}
