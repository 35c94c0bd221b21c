package org.griddir.directory;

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
    private final Stamp stamp;
    private final Content content;
    private final Map<String, String> ids;
    private final boolean lacksRecord;

    private StoredGrid(Stamp stamp, Content content, Map<String, String> ids, boolean lacksRecord) {
        this.stamp = stamp;
        this.content = content;
        this.ids = ids;
        this.lacksRecord = lacksRecord;
    }

    static StoredGrid absent(GridDn grid) {
        return new StoredGrid(new Stamp(grid, Optional.empty(), Optional.empty()), Content.NONE, Map.of(), false);
    }

    /** The stamp must be read before. */
    static StoredGrid read(Searches searches, Stamp stamp) throws LDAPException {
        GridDn grid = stamp.dn();
        Optional<Seal> seal = Seal.of(stamp);
        boolean lacksRecord = seal.isPresent()
                && !(new Records(searches, grid).has(seal.get().revision())
                        && seal.get().stands(searches));
        List<Entry> entries = new ArrayList<>(searches.all(Layout.contents(grid)));
        List<Entry> top = searches.all(Query.entry(grid.grid(), Layout.EVERYTHING));
        if (top.isEmpty() || !Stamp.of(top.get(0)).equals(stamp)) {
            throw Unsettled.changed(grid.name());
        }
        entries.addAll(top);
        return of(stamp, entries, lacksRecord);
    }

    /** Fails unless the grid is whole. The stamp must be read before. */
    static StoredGrid readWhole(Searches searches, Stamp stamp) throws LDAPException {
        return of(
                stamp,
                GuardedRead.of(searches, List.of(stamp), List.of(Layout.contents(stamp.dn())))
                        .entries(),
                false);
    }

    private static StoredGrid of(Stamp stamp, List<Entry> entries, boolean lacksRecord) throws LDAPException {
        Map<String, String> ids = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (Entry entry : entries) {
            Item item = Item.of(entry, stamp.dn());
            items.add(item);
            Removals.idOf(entry).ifPresent(id -> ids.put(item.path(), id));
        }
        return new StoredGrid(stamp, new Content(items), ids, lacksRecord);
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

    public Content content() {
        return content;
    }

    Stamp stamp() {
        return stamp;
    }

    /** The UUIDs of its entries by path, where the server has them. */
    Map<String, String> ids() {
        return ids;
    }
}
