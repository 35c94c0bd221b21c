package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.ldif.GridDn;

/** A grid as a writer finds it: whole, half changed or not there at all. */
public final class StoredGrid {
    private final GridStatus stamp;
    private final GridContent content;
    private final Map<String, String> ids;
    private final boolean lacksRecord;

    private StoredGrid(GridStatus stamp, GridContent content, Map<String, String> ids, boolean lacksRecord) {
        this.stamp = stamp;
        this.content = content;
        this.ids = ids;
        this.lacksRecord = lacksRecord;
    }

    public static StoredGrid absent(GridDn grid) {
        return new StoredGrid(
                new GridStatus(grid, Optional.empty(), Optional.empty()), GridContent.NONE, Map.of(), false);
    }

    /** The stamp must be read before. */
    public static StoredGrid read(Searches searches, GridStatus stamp) throws LDAPException {
        GridDn grid = stamp.dn();
        Optional<Seal> seal = Seal.of(stamp);
        boolean lacksRecord = seal.isPresent()
                && !(new RevisionRecords(searches, grid).has(seal.get().revision())
                        && seal.get().stands(searches));
        List<Entry> entries = new ArrayList<>(searches.all(GridQueries.contents(grid)));
        List<Entry> top = searches.all(Query.entry(grid.grid(), GridQueries.EVERYTHING));
        if (top.isEmpty() || !GridStatus.of(top.get(0)).equals(stamp)) {
            throw InconsistentReadException.changed(grid.name());
        }
        entries.addAll(top);
        return of(stamp, entries, lacksRecord);
    }

    /** Fails unless the grid is whole. The stamp must be read before. */
    public static StoredGrid readWhole(Searches searches, GridStatus stamp) throws LDAPException {
        return of(
                stamp,
                ConsistentRead.of(searches, List.of(stamp), List.of(GridQueries.contents(stamp.dn())))
                        .entries(),
                false);
    }

    private static StoredGrid of(GridStatus stamp, List<Entry> entries, boolean lacksRecord) throws LDAPException {
        Map<String, String> ids = new HashMap<>();
        List<ManagedEntry> items = new ArrayList<>();
        for (Entry entry : entries) {
            ManagedEntry item = ManagedEntry.of(entry, stamp.dn());
            items.add(item);
            Tombstones.idOf(entry).ifPresent(id -> ids.put(item.path(), id));
        }
        return new StoredGrid(stamp, new GridContent(items), ids, lacksRecord);
    }

    public GridDn dn() {
        return stamp.dn();
    }

    public boolean exists() {
        return !content.items().isEmpty();
    }

    public Optional<Long> revision() {
        return stamp.revision();
    }

    /** Present while a change is unfinished. */
    public Optional<ChangeMarker> marker() {
        return stamp.marker();
    }

    /** Whether the record or the seal of its revision is missing, so that no host can read it. */
    public boolean lacksRecord() {
        return lacksRecord;
    }

    public GridContent content() {
        return content;
    }

    public GridStatus stamp() {
        return stamp;
    }

    /** The UUIDs of its entries by path, where the server has them. */
    public Map<String, String> ids() {
        return ids;
    }
}
