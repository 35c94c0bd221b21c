package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ObjectClass;

/** A grid's revision records. They are found by number, never listed, so that no size limit ends a long history. */
public final class RevisionRecords {
    /** A record, and the grid as it then was unless its snapshot is damaged. */
    public record Recorded(Revision revision, Optional<GridContent> content) {}

    private final Searches searches;
    private final GridDn grid;
    private final SnapshotReader snapshots;

    public RevisionRecords(Searches searches, GridDn grid) {
        this(searches, grid, new SnapshotReader());
    }

    public RevisionRecords(Searches searches, GridDn grid, SnapshotReader snapshots) {
        this.searches = searches;
        this.grid = grid;
        this.snapshots = snapshots;
    }

    public boolean has(long number) throws LDAPException {
        return searches.exists(grid.revision(number));
    }

    /** The highest number in use. A run that was killed may have left records beyond the grid's revision. */
    public long last(GridStatus status) throws LDAPException {
        return lastFrom(status.revision().orElse(0L));
    }

    /** The end of the unbroken run of records that follows a number. */
    public long lastFrom(long start) throws LDAPException {
        long number = start;
        while (has(number + 1)) {
            number++;
        }
        return number;
    }

    public Optional<Recorded> read(long number) throws LDAPException {
        List<Entry> found = searches.all(Query.entry(grid.revision(number), GridQueries.EVERYTHING));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Entry record = found.get(0);
        Revision revision = new Revision(
                number,
                GridQueries.value(record, AttributeType.CHANGE_AUTHOR).orElse("unknown"),
                timeOf(record),
                GridQueries.value(record, AttributeType.DESCRIPTION));
        Optional<Snapshot> snapshot = Snapshot.of(record);
        if (snapshot.isEmpty()) {
            return Optional.of(new Recorded(revision, Optional.empty()));
        }
        return Optional.of(new Recorded(revision, snapshots.read(snapshot.get(), new Chunks(searches, grid))));
    }

    /** The chunks that the records from one number up to and including another need. */
    public Set<Long> chunksOf(long first, long last) throws LDAPException {
        Set<Long> chunks = new LinkedHashSet<>();
        for (long number = first; number <= last; number++) {
            for (Entry record :
                    searches.all(Query.entry(grid.revision(number), GridQueries.names(AttributeType.SNAPSHOT)))) {
                Snapshot.of(record).ifPresent(snapshot -> chunks.addAll(snapshot.chunks()));
            }
        }
        return chunks;
    }

    public Optional<Instant> timeOf(long number) throws LDAPException {
        List<Entry> found =
                searches.all(Query.entry(grid.revision(number), GridQueries.names(AttributeType.CHANGE_TIME)));
        return found.isEmpty() ? Optional.empty() : timeOf(found.get(0));
    }

    public Optional<GridContent> contentOf(long number) throws LDAPException {
        return read(number).flatMap(Recorded::content);
    }

    /** The entry of a new record. */
    public ManagedEntry newRecord(
            long number, String author, Instant time, Optional<String> message, Snapshot snapshot) {
        String path = grid.revision(number).getRDN() + "," + grid.state().getRDN();
        Entry record = new Entry(path);
        record.setAttribute(AttributeType.OBJECT_CLASS.ldapName(), ObjectClass.REVISION_RECORD.ldapName());
        record.setAttribute(AttributeType.REVISION.ldapName(), Long.toString(number));
        record.setAttribute(AttributeType.CHANGE_AUTHOR.ldapName(), author);
        record.setAttribute(AttributeType.CHANGE_TIME.ldapName(), GeneralizedTime.format(time));
        if (message.isPresent()) {
            record.setAttribute(AttributeType.DESCRIPTION.ldapName(), message.get());
        }
        record.setAttribute(AttributeType.SNAPSHOT.ldapName(), ManagedEntry.bytes(snapshot.parts()));
        return ManagedEntry.of(path, record);
    }

    static Optional<Instant> timeOf(Entry record) {
        return GeneralizedTime.of(record, AttributeType.CHANGE_TIME.ldapName());
    }
}
