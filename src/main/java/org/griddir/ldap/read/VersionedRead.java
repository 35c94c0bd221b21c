package org.griddir.ldap.read;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.DiagnosedException;
import org.griddir.ldap.store.ConsistentRead;
import org.griddir.ldap.store.GeneralizedTime;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.Tombstones;
import org.griddir.ldif.AttributeType;
import org.griddir.model.GridVersion;
import org.griddir.model.KnownVersions;

/** A {@link ConsistentRead} that refuses a grid older than the reader has had. It costs no further round trip. */
final class VersionedRead {
    private static final String UUID_ON_389_DS = "nsUniqueId";
    private static final String UUID_ON_ACTIVE_DIRECTORY = "objectGUID";
    private static final String CREATED = "createTimestamp";
    private static final String CHANGED = AttributeType.CHANGE_TIME.ldapName();

    private VersionedRead() {}

    static ConsistentRead of(Searches searches, List<GridStatus> statuses, List<Query> queries, KnownVersions known)
            throws LDAPException {
        List<Query> all = new ArrayList<>(queries);
        for (GridStatus status : statuses) {
            all.addAll(versionQueries(status, known));
        }
        ConsistentRead read = ConsistentRead.of(searches, statuses, all);
        Iterator<List<Entry>> answers = read.answers().listIterator(queries.size());
        for (GridStatus status : statuses) {
            known.put(status.name(), acceptedVersion(searches.server(), status, answers, known.of(status.name())));
        }
        return new ConsistentRead(read.grids(), read.answers().subList(0, queries.size()));
    }

    /** The same check for a revision that is taken from the history. */
    static void accept(Searches searches, GridStatus status, KnownVersions known) throws LDAPException {
        Iterator<List<Entry>> answers =
                searches.together(versionQueries(status, known)).iterator();
        known.put(status.name(), acceptedVersion(searches.server(), status, answers, known.of(status.name())));
    }

    private static List<Query> versionQueries(GridStatus status, KnownVersions known) {
        List<Query> queries = new ArrayList<>();
        queries.add(Query.entry(
                status.dn().grid(),
                List.of(Tombstones.UUID_ATTRIBUTE, UUID_ON_389_DS, UUID_ON_ACTIVE_DIRECTORY, CREATED)));
        if (status.revision().isPresent()) {
            queries.add(record(status, status.revision().get()));
        }
        Optional<GridVersion> newestKnown = known.of(status.name());
        if (isAfter(status, newestKnown)) {
            queries.add(record(status, newestKnown.orElseThrow().revision()));
        }
        return queries;
    }

    private static GridVersion acceptedVersion(
            String server, GridStatus status, Iterator<List<Entry>> answers, Optional<GridVersion> newestKnown)
            throws LDAPException {
        List<Entry> grid = answers.next();
        List<Entry> record = status.revision().isPresent() ? answers.next() : grid;
        List<Entry> knownRecord = isAfter(status, newestKnown) ? answers.next() : record;
        GridVersion version = new GridVersion(
                status.revision().orElse(0L),
                idOf(grid),
                time(grid, CREATED),
                time(record, CREATED),
                time(record, CHANGED),
                time(grid, CREATED).isPresent() ? Optional.empty() : Optional.of(server),
                false);
        if (newestKnown.isEmpty()) {
            return version;
        }
        // A history that holds the reader's own revision has gone on from there, whatever the clocks say.
        boolean continues = version.revision() >= newestKnown.get().revision()
                && newestKnown.get().changed().isPresent()
                && newestKnown.get().changed().equals(time(knownRecord, CHANGED));
        if (!continues && version.isOlderThan(newestKnown.get())) {
            throw older(status.name(), version, newestKnown.get());
        }
        return version;
    }

    private static boolean isAfter(GridStatus status, Optional<GridVersion> newestKnown) {
        return newestKnown.isPresent()
                && status.revision().orElse(0L) > newestKnown.get().revision();
    }

    private static Query record(GridStatus status, long revision) {
        return Query.entry(status.dn().revision(revision), List.of(CHANGED, CREATED));
    }

    private static Optional<String> idOf(List<Entry> answer) {
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        Entry grid = answer.get(0);
        byte[] guid = grid.getAttributeValueBytes(UUID_ON_ACTIVE_DIRECTORY);
        if (guid != null) {
            return Optional.of(HexFormat.of().formatHex(guid));
        }
        return Optional.ofNullable(grid.getAttributeValue(
                grid.hasAttribute(Tombstones.UUID_ATTRIBUTE) ? Tombstones.UUID_ATTRIBUTE : UUID_ON_389_DS));
    }

    private static Optional<Instant> time(List<Entry> answer, String attribute) {
        if (answer.isEmpty()) {
            return Optional.empty();
        }
        return GeneralizedTime.of(answer.get(0), attribute);
    }

    private static LDAPException older(String grid, GridVersion offered, GridVersion newestKnown) {
        return new DiagnosedException("it has grid " + grid + " with " + offered.describe() + ", which is older than "
                + newestKnown.describe()
                + " that this machine has had. A replica that lags will catch up. If the grid was"
                + " restored on purpose, make a new revision, which reaches all hosts: griddir export " + grid + " >"
                + grid + ".ldif && griddir apply --new-revision " + grid + ".ldif");
    }
}
