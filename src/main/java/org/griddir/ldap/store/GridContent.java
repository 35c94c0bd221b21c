package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Names;
import org.griddir.model.Problems;

/** The entries of one grid, with its exclude list and without its history, exactly as a directory holds or will hold them. */
public final class GridContent {
    public static final GridContent NONE = new GridContent(List.of());

    private static final String EXCLUDE_LIST = "cn=excluded,ou=state";

    private final SortedMap<String, ManagedEntry> items = new TreeMap<>(Names.NATURAL);

    GridContent(Collection<ManagedEntry> items) {
        items.forEach(item -> this.items.put(item.path(), item));
    }

    /** The grid's canonical entries. */
    public static GridContent of(Grid declared, GridDn grid) {
        List<ManagedEntry> items = new ArrayList<>();
        for (Entry entry : GridEntries.of(declared, grid.base())) {
            try {
                items.add(ManagedEntry.of(entry, grid));
            } catch (LDAPException e) {
                throw new AssertionError("the SDK built this DN", e);
            }
        }
        return new GridContent(items).excluding(declared.excluded());
    }

    /** As much as makes sense, with what does not added to the problems. */
    public Grid toGrid(GridDn grid, Problems problems) {
        return GridEntries.read(entries(grid), problems);
    }

    /** This content with another exclude list. An empty one has no entry. */
    public GridContent excluding(HostSet hosts) {
        Entry list = new Entry(EXCLUDE_LIST);
        list.setAttribute(AttributeType.OBJECT_CLASS.ldapName(), ObjectClass.EXCLUDE_LIST.ldapName());
        list.setAttribute(AttributeType.CN.ldapName(), "excluded");
        list.setAttribute(AttributeType.EXCLUDED_HOST.ldapName(), hosts.names());
        return taking(
                EXCLUDE_LIST, hosts.isEmpty() ? NONE : new GridContent(List.of(ManagedEntry.of(EXCLUDE_LIST, list))));
    }

    /** This content with the other's exclude list, to the byte. */
    public GridContent excludingAs(GridContent other) {
        return taking(EXCLUDE_LIST, other);
    }

    public List<Entry> entries(GridDn grid) {
        return items.values().stream().map(item -> item.toEntry(grid)).toList();
    }

    public boolean isSameAs(GridContent other) {
        return items.equals(other.items);
    }

    /** What turns this content into the other: removals from the leaves up, then the rest from the top down. */
    public List<Edit> editsTo(GridContent other) {
        List<Edit> removals = new ArrayList<>();
        List<Edit> rest = new ArrayList<>();
        for (ManagedEntry item : items.values()) {
            if (other.counterpart(item).isEmpty()) {
                removals.add(new Edit(Optional.of(item), Optional.empty()));
            }
        }
        for (ManagedEntry item : other.items.values()) {
            Optional<ManagedEntry> before = counterpart(item);
            if (!before.equals(Optional.of(item))) {
                rest.add(new Edit(before, Optional.of(item)));
            }
        }
        return Stream.concat(byDepth(removals, Comparator.reverseOrder()), byDepth(rest, Comparator.naturalOrder()))
                .toList();
    }

    public Collection<ManagedEntry> items() {
        return items.values();
    }

    public Optional<ManagedEntry> at(String path) {
        return Optional.ofNullable(items.get(path));
    }

    /** This content, with whatever the other has or lacks at the path. */
    public GridContent taking(String path, GridContent other) {
        GridContent result = new GridContent(items.values());
        result.items.remove(path);
        other.at(path).ifPresent(item -> result.items.put(path, item));
        return result;
    }

    // LDAP cannot turn a file into a group of the same name, or the other way round.
    private Optional<ManagedEntry> counterpart(ManagedEntry item) {
        return at(item.path()).filter(own -> own.is(ObjectClass.FILE) == item.is(ObjectClass.FILE));
    }

    private static Stream<Edit> byDepth(List<Edit> edits, Comparator<Integer> order) {
        return edits.stream()
                .collect(Collectors.groupingBy(
                        edit -> edit.item().names().size(), () -> new TreeMap<>(order), Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream);
    }
}
