package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.Optional;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.RetryingRead;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.Failure;

/** A request that was on its way when its run was taken over can still arrive, however late. Its run reverts it. */
final class LateWrite {
    private LateWrite() {}

    /** Returns a sentence on the state of the grid. */
    static String revert(LDAPConnection connection, GridChange lost, Optional<Edit> lastEdit) {
        if (lastEdit.isEmpty()) {
            return "It wrote nothing.";
        }
        try {
            return revertEntry(connection, lost, lastEdit.get().entry().path());
        } catch (LDAPException | Failure e) {
            return "When that run has ended, check the grid with griddir plan.";
        }
    }

    private static String revertEntry(LDAPConnection connection, GridChange lost, String path) throws LDAPException {
        GridDn grid = lost.expected().dn();
        Searches searches = new Searches(connection);
        RetryingRead<StoredGrid> read = new RetryingRead<>((open, base) ->
                StoredGrid.readWhole(searches, GridListing.read(open, base).get(grid.name())));
        StoredGrid current = read.run(connection, grid.base());
        Optional<GridContent> recorded =
                new RevisionRecords(searches, grid).contentOf(current.revision().orElse(0L));
        if (current.revision().equals(lost.expected().revision())
                || recorded.isEmpty()
                || recorded.get().isSameAt(path, current.content())) {
            return "It has written nothing since.";
        }
        GridChange reversal = new GridChange(
                current,
                current.content().withEntryOf(recorded.get(), path),
                lost.author(),
                Optional.of("Took back a late write of a run that had been taken over"));
        long revision = Commit.run(connection, reversal, ProgressListener.NONE);
        return "Its last write arrived too late; revision " + revision + " takes that back.";
    }
}
