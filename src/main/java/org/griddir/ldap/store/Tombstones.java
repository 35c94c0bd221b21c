package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;

/**
 * Descriptions of {@code ou=state} that name removed entries. A syncrepl replica that catches up with no session log
 * carries out deletions last, even after the revision's record, so only a tombstone tells a reader that an entry is left
 * over. It names the entry by its UUID, so that a new entry of the same name is not taken for it.
 */
public final class Tombstones {
    public static final String UUID_ATTRIBUTE = "entryUUID";

    private static final Pattern FORM = Pattern.compile("removed (\\S+) after revision (\\d{1,18})");
    private static final int MAX_FILTER_TERMS = 200;
    private static final int KEPT_FOR_REVISIONS = 100;

    private record Tombstone(String text, String uuid, long revision) {}

    private Tombstones() {}

    public static String text(String uuid, long revision) {
        return "removed " + uuid + " after revision " + revision;
    }

    /** Those that are too old to matter, and those of entries that were restored from a backup. */
    public static List<String> obsolete(List<Entry> state, long revision, Set<String> existingUuids) {
        List<String> obsolete = new ArrayList<>();
        for (Tombstone tombstone : in(state)) {
            if (existingUuids.contains(tombstone.uuid()) || tombstone.revision() < revision - KEPT_FOR_REVISIONS) {
                obsolete.add(tombstone.text());
            }
        }
        return obsolete;
    }

    /** A reader of few entries asks about just those, so that its traffic does not grow with the tombstones. */
    static Query query(GridDn grid, List<Entry> read) {
        List<String> attributes = GridQueries.names(AttributeType.DESCRIPTION);
        if (read.size() > MAX_FILTER_TERMS) {
            return Query.entryIf(grid.state(), GridQueries.present(AttributeType.DESCRIPTION), attributes);
        }
        // Not every server takes an OR of no terms, so the first is one that never matches.
        List<Filter> terms = new ArrayList<>(List.of(naming("-")));
        for (Entry entry : read) {
            String uuid = entry.getAttributeValue(UUID_ATTRIBUTE);
            if (uuid != null) {
                terms.add(naming(uuid));
            }
        }
        return Query.entryIf(grid.state(), Filter.createORFilter(terms), attributes);
    }

    static void requireNoneRemoved(List<Entry> read, List<Entry> state) throws InconsistentReadException {
        Set<String> removed = new HashSet<>();
        for (Tombstone tombstone : in(state)) {
            removed.add(tombstone.uuid());
        }
        for (Entry entry : read) {
            if (removed.contains(entry.getAttributeValue(UUID_ATTRIBUTE))) {
                throw InconsistentReadException.removed(entry.getDN());
            }
        }
    }

    private static Filter naming(String uuid) {
        return Filter.createSubInitialFilter(AttributeType.DESCRIPTION.ldapName(), "removed " + uuid);
    }

    private static List<Tombstone> in(List<Entry> state) {
        List<Tombstone> tombstones = new ArrayList<>();
        for (Entry entry : state) {
            for (String description : GridQueries.values(entry, AttributeType.DESCRIPTION)) {
                Matcher form = FORM.matcher(description);
                if (form.matches()) {
                    tombstones.add(new Tombstone(description, form.group(1), Long.parseLong(form.group(2))));
                }
            }
        }
        return tombstones;
    }
}
