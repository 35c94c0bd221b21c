package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;

/**
 * Notes on {@code ou=state} of the entries that were removed. A syncrepl replica that catches up with no session log
 * carries out deletions last, even after the revision's record, so only such a note tells a reader that an entry is left
 * over. A note names the entry by its UUID, so that a new entry of the same name is not taken for it.
 */
public final class Tombstones {
    public static final String ID = "entryUUID";

    private static final Pattern NOTE = Pattern.compile("removed (\\S+) after revision (\\d{1,18})");
    private static final int LONGEST_FILTER = 200;
    private static final int KEPT_FOR_REVISIONS = 100;

    private Tombstones() {}

    static Optional<String> idOf(Entry entry) {
        return Optional.ofNullable(entry.getAttributeValue(ID));
    }

    public static String note(String id, long revision) {
        return "removed " + id + " after revision " + revision;
    }

    /** A reader of few entries asks about just those, so that its traffic does not grow with the notes. */
    static Query concerning(GridDn grid, List<Entry> read) {
        Filter filter = read.size() > LONGEST_FILTER
                ? GridQueries.present(AttributeType.DESCRIPTION)
                : Filter.createORFilter(Stream.concat(
                                Stream.of("-"), read.stream().flatMap(entry -> idOf(entry).stream()))
                        .map(id -> Filter.createSubInitialFilter(AttributeType.DESCRIPTION.ldapName(), "removed " + id))
                        .toList());
        return Query.entryIf(grid.state(), filter, GridQueries.names(AttributeType.DESCRIPTION));
    }

    static Optional<Entry> leftOver(List<Entry> read, List<Entry> state) {
        Set<String> removed = notesIn(state).map(note -> note.group(1)).collect(Collectors.toSet());
        return read.stream()
                .filter(entry -> idOf(entry).filter(removed::contains).isPresent())
                .findFirst();
    }

    /** The notes that are too old to matter, and those of entries that were restored from a backup. */
    public static List<String> obsolete(List<Entry> state, long revision, Set<String> living) {
        return notesIn(state)
                .filter(note ->
                        living.contains(note.group(1)) || Long.parseLong(note.group(2)) < revision - KEPT_FOR_REVISIONS)
                .map(Matcher::group)
                .toList();
    }

    private static Stream<Matcher> notesIn(List<Entry> state) {
        return state.stream()
                .flatMap(entry -> GridQueries.values(entry, AttributeType.DESCRIPTION).stream())
                .map(NOTE::matcher)
                .filter(Matcher::matches);
    }
}
