package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.AddRequest;
import com.unboundid.ldap.sdk.DeleteRequest;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPRequest;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.ManagedEntry;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Seal;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.store.Tombstones;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;

/** The writes that a run makes to one grid while it holds the lease. */
final class GridWriter {
    private final Searches searches;
    private final Lease lease;
    private final GridDn grid;
    private final String author;
    private final RevisionRecords records;
    private Optional<Edit> latest = Optional.empty();
    private boolean changedEntries;
    private boolean brokeSeal;

    GridWriter(Searches searches, Lease lease, GridDn grid, String author) {
        this.searches = searches;
        this.lease = lease;
        this.grid = grid;
        this.author = author;
        this.records = new RevisionRecords(searches, grid);
    }

    StoredGrid read() throws LDAPException {
        return StoredGrid.read(searches, lease.confirm());
    }

    /** The last edit that it began. */
    Optional<Edit> latest() {
        return latest;
    }

    boolean hasChangedEntries() {
        return changedEntries;
    }

    /** The grid as its newest record has it. */
    Optional<GridContent> lastRecorded() throws LDAPException {
        return records.contentOf(records.last(lease.confirm()));
    }

    void makeRoomForState() throws LDAPException {
        if (state().isEmpty()) {
            lease.write(new AddRequest(Containers.entryAt(grid.state()).orElseThrow()));
        }
    }

    void turn(StoredGrid found, GridContent wanted, ProgressListener progress) throws LDAPException {
        List<Edit> edits = found.content().editsTo(wanted);
        int done = 0;
        for (Edit edit : edits) {
            if (edit.action() == Edit.Action.REMOVED) {
                breakSeal();
            }
            // The edit before stays the latest until it is known to have landed in time.
            lease.renewIfDue();
            latest = Optional.of(edit);
            for (LDAPRequest request : WriteRequests.of(edit, grid)) {
                ValueBatches.send(request, this::changeEntry);
            }
            progress.reached(++done, edits.size());
        }
        noteRemovals(found, edits);
    }

    /** Makes the server refuse, where it can, what an earlier run may still have on its way to these entries. */
    void touch(GridContent content, ProgressListener progress) throws LDAPException {
        if (!lease.pinsVersions()) {
            return;
        }
        int done = 0;
        for (ManagedEntry item : content.items()) {
            try {
                lease.write(EntryVersions.touching(item.dnIn(grid)));
            } catch (LDAPException e) {
                // Either means that the late write has just landed.
                if (!e.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)
                        && !e.getResultCode().equals(ResultCode.ASSERTION_FAILED)) {
                    throw e;
                }
            }
            progress.reached(++done, content.items().size());
        }
    }

    /** Returns the new record's number. */
    long record(GridContent content, Optional<String> message) throws LDAPException {
        long number = records.last(lease.confirm()) + 1;
        // Readers order revisions by time where numbers cannot tell, and this machine's clock may be behind.
        Instant now = Instant.now();
        Instant time = records.timeOf(number - 1).filter(now::isBefore).orElse(now);
        writeAll(records.adding(new Revision(number, author, Optional.of(time), message), content));
        return number;
    }

    void noteAllowed(long revision, List<AllowedDrop> drops) throws LDAPException {
        writeAll(new AllowedDrops(searches, grid).adding(revision, drops));
    }

    /** Moves the seal from the grid's revision to the next. */
    void seal(long revision) throws LDAPException {
        breakSeal();
        lease.write(new Seal(grid, revision).setting());
    }

    /** Removes a grid that has nothing below it but an empty {@code ou=state}. */
    void removeGrid() throws LDAPException {
        if (!state().isEmpty()) {
            lease.write(new DeleteRequest(grid.state()));
        }
        lease.write(new DeleteRequest(grid.grid()));
    }

    private void changeEntry(LDAPRequest request) throws LDAPException {
        lease.write(request);
        changedEntries = true;
    }

    private void breakSeal() throws LDAPException {
        Optional<Seal> seal = brokeSeal ? Optional.empty() : Seal.of(lease.confirm());
        if (seal.isPresent() && seal.get().stands(searches)) {
            changeEntry(seal.get().breaking());
        }
        brokeSeal = true;
    }

    private void noteRemovals(StoredGrid found, List<Edit> edits) throws LDAPException {
        long revision = found.revision().orElse(0L);
        Map<String, String> living = new HashMap<>(found.ids());
        List<String> notes = edits.stream()
                .filter(edit -> edit.action() == Edit.Action.REMOVED)
                .flatMap(edit -> Stream.ofNullable(living.remove(edit.item().path())))
                .map(id -> Tombstones.note(id, revision))
                .toList();
        List<String> obsolete =
                Tombstones.obsolete(state(), revision, Set.copyOf(found.ids().values()));
        String state = grid.state().toString();
        writeAll(WriteRequests.of(state, ModificationType.DELETE, AttributeType.DESCRIPTION, obsolete));
        writeAll(WriteRequests.of(state, ModificationType.ADD, AttributeType.DESCRIPTION, notes));
    }

    private List<Entry> state() throws LDAPException {
        return searches.all(Query.entry(grid.state(), GridQueries.EVERYTHING));
    }

    private void writeAll(List<LDAPRequest> requests) throws LDAPException {
        for (LDAPRequest request : requests) {
            lease.write(request);
        }
    }
}
