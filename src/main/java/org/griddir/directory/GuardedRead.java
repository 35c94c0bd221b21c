package org.griddir.directory;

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
record GuardedRead(List<Entry> grids, List<List<Entry>> answers) {
    /**
     * Three waits: the revisions' records, the queries, and the grids' entries again with their seals. The stamps must be
     * read before.
     */
    static GuardedRead of(Searches searches, List<Stamp> stamps, List<Query> queries) throws LDAPException {
        requireFinished(searches, stamps);
        List<List<Entry>> answers = searches.together(queries);
        List<Entry> read = answers.stream().flatMap(List::stream).toList();
        return new GuardedRead(requireUnchanged(searches, stamps, read), answers);
    }

    /** An entry that several searches found is here several times. */
    List<Entry> entries() {
        return Stream.concat(grids.stream(), answers.stream().flatMap(List::stream))
                .toList();
    }

    // A replica that catches up gets the finished grid entry first, and the record last.
    private static void requireFinished(Searches searches, List<Stamp> stamps) throws LDAPException {
        for (Stamp stamp : stamps) {
            if (stamp.marker().isPresent()) {
                throw Unsettled.marked(stamp.grid(), stamp.marker().get());
            }
        }
        List<Stamp> revised =
                stamps.stream().filter(stamp -> stamp.revision().isPresent()).toList();
        Iterator<List<Entry>> records = searches.together(revised.stream()
                        .map(stamp ->
                                Query.entry(stamp.dn().revision(stamp.revision().orElseThrow()), Layout.CLASSES))
                        .toList())
                .iterator();
        for (Stamp stamp : revised) {
            if (records.next().isEmpty()) {
                throw Unsettled.lacks("record", stamp.grid(), stamp.revision().orElseThrow());
            }
        }
    }

    private static List<Entry> requireUnchanged(Searches searches, List<Stamp> stamps, List<Entry> read)
            throws LDAPException {
        Iterator<List<Entry>> answers = searches.together(stamps.stream()
                        .flatMap(stamp -> Stream.concat(
                                Stream.of(
                                        Query.entry(stamp.dn().grid(), Layout.EVERYTHING),
                                        Removals.concerning(stamp.dn(), read)),
                                Seal.of(stamp).map(Seal::query).stream()))
                        .toList())
                .iterator();
        List<Entry> grids = new ArrayList<>();
        for (Stamp stamp : stamps) {
            List<Entry> again = answers.next();
            if (again.isEmpty() || !Stamp.of(again.get(0)).equals(stamp)) {
                throw Unsettled.changed(stamp.grid());
            }
            Optional<Entry> leftOver = Removals.leftOver(read, answers.next());
            if (leftOver.isPresent()) {
                throw Unsettled.keepsRemoved(leftOver.get().getDN());
            }
            if (stamp.revision().isPresent() && answers.next().isEmpty()) {
                throw Unsettled.lacks("seal", stamp.grid(), stamp.revision().get());
            }
            grids.add(again.get(0));
        }
        return grids;
    }
}
