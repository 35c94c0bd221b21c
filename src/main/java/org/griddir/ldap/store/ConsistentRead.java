package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Searches that saw all of a commit or none of it.
 *
 * @param grids the grids' own entries
 * @param answers in the order of the queries
 */
public record ConsistentRead(List<Entry> grids, List<List<Entry>> answers) {
    /**
     * Takes three round trips: the revisions' records, the queries, and the grids' entries again with their seals. The
     * statuses must have been read before.
     */
    public static ConsistentRead of(Searches searches, List<GridStatus> statuses, List<Query> queries)
            throws LDAPException {
        requireFinished(searches, statuses);
        List<List<Entry>> answers = searches.together(queries);
        List<Entry> read = new ArrayList<>();
        for (List<Entry> answer : answers) {
            read.addAll(answer);
        }
        return new ConsistentRead(requireUnchanged(searches, statuses, read), answers);
    }

    /** All of a grid but its history. */
    public static List<Entry> wholeGrid(Searches searches, GridStatus status) throws LDAPException {
        return of(searches, List.of(status), List.of(GridQueries.contents(status.dn())))
                .entries();
    }

    /** An entry that several searches found is here several times. */
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(grids);
        for (List<Entry> answer : answers) {
            entries.addAll(answer);
        }
        return entries;
    }

    // A replica that catches up gets the finished grid entry first, and the record last.
    private static void requireFinished(Searches searches, List<GridStatus> statuses) throws LDAPException {
        List<Query> queries = new ArrayList<>();
        for (GridStatus status : statuses) {
            if (status.marker().isPresent()) {
                throw InconsistentReadException.unfinished(
                        status.name(), status.marker().get());
            }
            if (status.revision().isPresent()) {
                queries.add(Query.entry(status.dn().revision(status.revision().get()), GridQueries.CLASSES));
            }
        }
        Iterator<List<Entry>> records = searches.together(queries).iterator();
        for (GridStatus status : statuses) {
            if (status.revision().isPresent() && records.next().isEmpty()) {
                throw InconsistentReadException.missing(
                        "record", status.name(), status.revision().get());
            }
        }
    }

    private static List<Entry> requireUnchanged(Searches searches, List<GridStatus> statuses, List<Entry> read)
            throws LDAPException {
        List<Query> queries = new ArrayList<>();
        for (GridStatus status : statuses) {
            queries.add(Query.entry(status.dn().grid(), GridQueries.EVERYTHING));
            queries.add(Tombstones.query(status.dn(), read));
            if (status.revision().isPresent()) {
                queries.add(new Seal(status.dn(), status.revision().get()).query());
            }
        }
        Iterator<List<Entry>> answers = searches.together(queries).iterator();
        List<Entry> grids = new ArrayList<>();
        for (GridStatus status : statuses) {
            grids.add(status.requireUnchangedIn(answers.next()));
            Tombstones.requireNoneRemoved(read, answers.next());
            if (status.revision().isPresent() && answers.next().isEmpty()) {
                throw InconsistentReadException.missing(
                        "seal", status.name(), status.revision().get());
            }
        }
        return grids;
    }
}
