package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Searches that saw all of an apply or none of it.
 *
 * @param grids the grids' own entries
 * @param answers in the order of the queries
 */
public record ConsistentRead(List<Entry> grids, List<List<Entry>> answers) {
    /**
     * Three waits: the revisions' records, the queries, and the grids' entries again with their seals. The stamps must be
     * read before.
     */
    public static ConsistentRead of(Searches searches, List<GridStatus> stamps, List<Query> queries)
            throws LDAPException {
        requireFinished(searches, stamps);
        List<List<Entry>> answers = searches.together(queries);
        List<Entry> read = answers.stream().flatMap(List::stream).toList();
        return new ConsistentRead(requireUnchanged(searches, stamps, read), answers);
    }

    /** An entry that several searches found is here several times. */
    public List<Entry> entries() {
        return Stream.concat(grids.stream(), answers.stream().flatMap(List::stream))
                .toList();
    }

    // A replica that catches up gets the finished grid entry first, and the record last.
    private static void requireFinished(Searches searches, List<GridStatus> stamps) throws LDAPException {
        for (GridStatus stamp : stamps) {
            if (stamp.marker().isPresent()) {
                throw InconsistentReadException.marked(
                        stamp.grid(), stamp.marker().get());
            }
        }
        List<GridStatus> revised =
                stamps.stream().filter(stamp -> stamp.revision().isPresent()).toList();
        Iterator<List<Entry>> records = searches.together(revised.stream()
                        .map(stamp ->
                                Query.entry(stamp.dn().revision(stamp.revision().orElseThrow()), GridQueries.CLASSES))
                        .toList())
                .iterator();
        for (GridStatus stamp : revised) {
            if (records.next().isEmpty()) {
                throw InconsistentReadException.lacks(
                        "record", stamp.grid(), stamp.revision().orElseThrow());
            }
        }
    }

    private static List<Entry> requireUnchanged(Searches searches, List<GridStatus> stamps, List<Entry> read)
            throws LDAPException {
        Iterator<List<Entry>> answers = searches.together(stamps.stream()
                        .flatMap(stamp -> Stream.concat(
                                Stream.of(
                                        Query.entry(stamp.dn().grid(), GridQueries.EVERYTHING),
                                        Tombstones.concerning(stamp.dn(), read)),
                                Seal.of(stamp).map(Seal::query).stream()))
                        .toList())
                .iterator();
        List<Entry> grids = new ArrayList<>();
        for (GridStatus stamp : stamps) {
            List<Entry> again = answers.next();
            if (again.isEmpty() || !GridStatus.of(again.get(0)).equals(stamp)) {
                throw InconsistentReadException.changed(stamp.grid());
            }
            Optional<Entry> leftOver = Tombstones.leftOver(read, answers.next());
            if (leftOver.isPresent()) {
                throw InconsistentReadException.keepsRemoved(leftOver.get().getDN());
            }
            if (stamp.revision().isPresent() && answers.next().isEmpty()) {
                throw InconsistentReadException.lacks(
                        "seal", stamp.grid(), stamp.revision().get());
            }
            grids.add(again.get(0));
        }
        return grids;
    }
}
