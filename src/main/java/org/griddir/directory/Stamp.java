package org.griddir.directory;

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
record Stamp(GridDn dn, Optional<Long> revision, Optional<ChangeMarker> marker) {
    static final List<String> ATTRIBUTES =
            Layout.names(AttributeType.OBJECT_CLASS, AttributeType.REVISION, AttributeType.CHANGE_MARKER);

    static Query ofAllBelow(DN base) {
        return Query.children(base, Layout.GRIDS, ATTRIBUTES);
    }

    static Stamp of(Entry grid) throws LDAPException {
        return new Stamp(
                new GridDn(
                        Objects.requireNonNull(grid.getParentDN()),
                        grid.getRDN().getAttributeValues()[0]),
                Optional.ofNullable(grid.getAttributeValueAsLong(AttributeType.REVISION.ldapName())),
                Layout.value(grid, AttributeType.CHANGE_MARKER).map(ChangeMarker::new));
    }

    /** By the grids' names. */
    static SortedMap<String, Stamp> of(List<Entry> grids) throws LDAPException {
        SortedMap<String, Stamp> stamps = new TreeMap<>();
        for (Entry grid : grids) {
            Stamp stamp = of(grid);
            stamps.put(stamp.grid(), stamp);
        }
        return stamps;
    }

    String grid() {
        return dn.name();
    }
}
