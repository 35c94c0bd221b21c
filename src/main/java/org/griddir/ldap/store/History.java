package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.store.RevisionRecords.Recorded;

/**
 * What has happened to a grid.
 *
 * @param current the revision that hosts read
 * @param unrecorded what was edited without griddir since then
 * @param steps newest first
 */
public record History(
        String grid,
        Optional<Long> current,
        Optional<ChangeMarker> unfinished,
        List<Edit> unrecorded,
        List<Step> steps) {
    /**
     * A revision, and how it differs from the last whole one before it unless its own snapshot is damaged.
     *
     * @param followsPruned whether there is none left to compare it with, so that it lists no edits
     */
    public record Step(Revision revision, Optional<List<Edit>> edits, boolean followsPruned) {}

    /** A longer run of missing records is taken for the end of what a site has kept. */
    private static final int MAX_GAP = 100;

    public static History read(Searches searches, GridStatus status, int limit) throws LDAPException {
        StoredGrid grid = StoredGrid.read(searches, status);
        RevisionRecords records = new RevisionRecords(searches, status.dn());
        Optional<Recorded> newer = before(records.last(status) + 1, records);
        Optional<GridContent> newest = newer.flatMap(Recorded::content);
        List<Edit> unrecorded = List.of();
        if (newest.isPresent() && grid.marker().isEmpty()) {
            unrecorded = newest.get().editsTo(grid.content());
        }
        List<Step> steps = new ArrayList<>();
        while (newer.isPresent() && steps.size() < limit) {
            Optional<Recorded> older = before(newer.get().revision().number(), records);
            steps.add(step(newer.get(), older, records));
            newer = older;
        }
        return new History(status.name(), grid.revision(), grid.marker(), unrecorded, steps);
    }

    private static Step step(Recorded recorded, Optional<Recorded> previous, RevisionRecords records)
            throws LDAPException {
        if (recorded.content().isEmpty()) {
            return new Step(recorded.revision(), Optional.empty(), false);
        }
        long oldest = recorded.revision().number();
        Optional<Recorded> older = previous;
        while (older.isPresent() && older.get().content().isEmpty()) {
            oldest = older.get().revision().number();
            older = before(oldest, records);
        }
        if (older.isEmpty() && oldest > 1) {
            return new Step(recorded.revision(), Optional.of(List.of()), true);
        }
        GridContent start = older.flatMap(Recorded::content).orElse(GridContent.NONE);
        return new Step(recorded.revision(), recorded.content().map(start::editsTo), false);
    }

    private static Optional<Recorded> before(long revision, RevisionRecords records) throws LDAPException {
        for (long number = revision - 1; number > Math.max(0, revision - 1 - MAX_GAP); number--) {
            Optional<Recorded> found = records.read(number);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
