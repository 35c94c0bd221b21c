package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.Optional;
import org.griddir.ldap.read.Directory;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.InconsistentReadException;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.Failure;

/** A request that was on its way when its run was taken over can still land, however late. Its run takes it back. */
final class LateWrite {
    private LateWrite() {}

    /** Returns a sentence on how the grid now stands. */
    static String mend(LDAPConnection connection, GridChange lost, Optional<Edit> last) {
        if (last.isEmpty()) {
            return "It wrote nothing.";
        }
        try {
            return undo(connection, lost, last.get().item().path())
                    .map(revision -> "Its last write arrived too late; revision " + revision + " takes that back.")
                    .orElse("It has written nothing since.");
        } catch (LDAPException | Failure unknown) {
            return "When that run has ended, check the grid with griddir plan.";
        }
    }

    private static Optional<Long> undo(LDAPConnection connection, GridChange lost, String path) throws LDAPException {
        GridDn grid = lost.seen().dn();
        Searches searches = new Searches(connection);
        StoredGrid now = InconsistentReadException.retrying(
                () -> StoredGrid.readWhole(searches, Directory.stampOf(grid.name(), connection, grid.base())));
        Optional<GridContent> meant =
                new RevisionRecords(searches, grid).contentOf(now.revision().orElse(0L));
        if (now.revision().equals(lost.seen().revision())
                || meant.isEmpty()
                || meant.get().at(path).equals(now.content().at(path))) {
            return Optional.empty();
        }
        GridChange undoing = new GridChange(
                now,
                now.content().taking(path, meant.get()),
                lost.author(),
                Optional.of("Took back a late write of a run that had been taken over"));
        return Optional.of(Commit.run(connection, undoing, ProgressListener.UNSEEN));
    }
}
