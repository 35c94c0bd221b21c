package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.ldif.GridDn;

/** A grid as a writer finds it: whole, half changed or not there at all. */
public final class StoredGrid {
    private final GridStatus status;
    private final GridContent content;
    private final Map<String, String> uuids = new HashMap<>();
    private final boolean lacksRecord;

    private StoredGrid(GridStatus status, List<Entry> entries, boolean lacksRecord) throws LDAPException {
        List<ManagedEntry> managedEntries = new ArrayList<>();
        for (Entry entry : entries) {
            ManagedEntry managed = ManagedEntry.of(entry, status.dn());
            managedEntries.add(managed);
            String uuid = entry.getAttributeValue(Tombstones.UUID_ATTRIBUTE);
            if (uuid != null) {
                uuids.put(managed.path(), uuid);
            }
        }
        this.status = status;
        this.content = new GridContent(managedEntries);
        this.lacksRecord = lacksRecord;
    }

    public static StoredGrid absent(GridDn grid) throws LDAPException {
        return new StoredGrid(new GridStatus(grid, Optional.empty(), Optional.empty()), List.of(), false);
    }

    /** The status must have been read before. */
    public static StoredGrid read(Searches searches, GridStatus status) throws LDAPException {
        GridDn grid = status.dn();
        boolean lacksRecord = false;
        if (status.revision().isPresent()) {
            long revision = status.revision().get();
            lacksRecord = !searches.exists(grid.revision(revision)) || !searches.exists(new Seal(grid, revision).dn());
        }
        List<Entry> entries = new ArrayList<>(searches.all(GridQueries.contents(grid)));
        entries.add(status.requireUnchangedIn(searches.all(Query.entry(grid.grid(), GridQueries.EVERYTHING))));
        return new StoredGrid(status, entries, lacksRecord);
    }

    /** Fails unless the grid is whole. The status must have been read before. */
    public static StoredGrid readWhole(Searches searches, GridStatus status) throws LDAPException {
        return new StoredGrid(status, ConsistentRead.wholeGrid(searches, status), false);
    }

    public GridStatus status() {
        return status;
    }

    public GridDn dn() {
        return status.dn();
    }

    public boolean exists() {
        return !content.managedEntries().isEmpty();
    }

    public Optional<Long> revision() {
        return status.revision();
    }

    /** Present while a change is unfinished. */
    public Optional<ChangeMarker> marker() {
        return status.marker();
    }

    /** Whether the record or the seal of its revision is missing, so that no host can read it. */
    public boolean lacksRecord() {
        return lacksRecord;
    }

    public GridContent content() {
        return content;
    }

    /** The UUIDs of its entries by path, where the server has them. */
    public Map<String, String> uuids() {
        return Collections.unmodifiableMap(uuids);
    }
}
