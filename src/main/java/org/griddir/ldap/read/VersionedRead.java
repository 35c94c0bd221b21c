package org.griddir.ldap.read;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.DiagnosedException;
import org.griddir.ldap.store.ConsistentRead;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.Tombstones;
import org.griddir.ldif.AttributeType;
import org.griddir.model.GridVersion;
import org.griddir.model.KnownVersions;

/** A {@link ConsistentRead} that refuses a grid older than the reader has had. It costs no further round trip. */
final class VersionedRead {
    private static final String ID_ON_389 = "nsUniqueId";
    private static final String CREATED = "createTimestamp";
    private static final String CHANGED = AttributeType.CHANGE_TIME.ldapName();

    private VersionedRead() {}

    static ConsistentRead of(Searches searches, List<GridStatus> stamps, List<Query> queries, KnownVersions known)
            throws LDAPException {
        List<Query> all = new ArrayList<>(queries);
        for (GridStatus stamp : stamps) {
            all.add(Query.entry(stamp.dn().grid(), List.of(Tombstones.ID, ID_ON_389, CREATED)));
            if (stamp.revision().isPresent()) {
                all.add(record(stamp, stamp.revision().get()));
            }
            Optional<GridVersion> floor = known.of(stamp.grid());
            if (isPast(stamp, floor)) {
                all.add(record(stamp, floor.orElseThrow().revision()));
            }
        }
        ConsistentRead read = ConsistentRead.of(searches, stamps, all);
        Iterator<List<Entry>> answers = read.answers().listIterator(queries.size());
        for (GridStatus stamp : stamps) {
            known.put(stamp.grid(), acceptedVersion(searches.server(), stamp, answers, known.of(stamp.grid())));
        }
        return new ConsistentRead(read.grids(), read.answers().subList(0, queries.size()));
    }

    private static GridVersion acceptedVersion(
            String server, GridStatus stamp, Iterator<List<Entry>> answers, Optional<GridVersion> floor)
            throws LDAPException {
        List<Entry> grid = answers.next();
        List<Entry> record = stamp.revision().isPresent() ? answers.next() : grid;
        List<Entry> recordOfFloor = isPast(stamp, floor) ? answers.next() : record;
        GridVersion version = new GridVersion(
                stamp.revision().orElse(0L),
                idOf(grid),
                time(grid, CREATED),
                time(record, CREATED),
                time(record, CHANGED),
                time(grid, CREATED).isPresent() ? Optional.empty() : Optional.of(server),
                false);
        if (floor.isEmpty()) {
            return version;
        }
        // A history that holds the reader's own revision has gone on from there, whatever the clocks say.
        boolean continues = version.revision() >= floor.get().revision()
                && floor.get().changed().isPresent()
                && floor.get().changed().equals(time(recordOfFloor, CHANGED));
        if (!continues && version.isOlderThan(floor.get())) {
            throw older(stamp.grid(), version, floor.get());
        }
        return version;
    }

    private static boolean isPast(GridStatus stamp, Optional<GridVersion> floor) {
        return floor.isPresent() && stamp.revision().orElse(0L) > floor.get().revision();
    }

    private static Query record(GridStatus stamp, long revision) {
        return Query.entry(stamp.dn().revision(revision), List.of(CHANGED, CREATED));
    }

    private static Optional<String> idOf(List<Entry> answer) {
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        Entry grid = answer.get(0);
        return Optional.ofNullable(
                grid.getAttributeValue(grid.hasAttribute(Tombstones.ID) ? Tombstones.ID : ID_ON_389));
    }

    private static Optional<Instant> time(List<Entry> answer, String attribute) {
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(answer.get(0).getAttributeValueAsDate(attribute))
                .map(Date::toInstant);
    }

    private static LDAPException older(String grid, GridVersion offered, GridVersion floor) {
        return new DiagnosedException("it has grid " + grid + " with " + offered.describe() + ", which is older than "
                + floor.describe() + " that this machine has had. A replica that lags will catch up. If the grid was"
                + " restored on purpose, make a new revision, which reaches all hosts: griddir export " + grid + " >"
                + grid + ".ldif && griddir apply --new-revision " + grid + ".ldif");
    }
}
