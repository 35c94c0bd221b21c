package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.ServerSchema;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;
import org.jspecify.annotations.Nullable;

/** Writes one change so that hosts see all of it or none: marker, entries, record, seal, and last the revision. */
final class Commit {
    /** A proxy answers with these when it has lost its connection to the server behind it. */
    private static final Set<ResultCode> INCONCLUSIVE = Set.of(
            ResultCode.TIME_LIMIT_EXCEEDED, ResultCode.ADMIN_LIMIT_EXCEEDED, ResultCode.UNAVAILABLE, ResultCode.OTHER);

    private final Lease lease;
    private final GridWriter writer;
    private final GridChange change;
    private final StoredGrid expected;
    private final String name;
    private @Nullable GridContent original;
    private boolean sentLastWrite;

    private Commit(LDAPConnection connection, Lease lease, GridChange change) {
        this.lease = lease;
        this.change = change;
        this.expected = change.expected();
        this.name = expected.dn().name();
        this.writer = new GridWriter(new Searches(connection), lease, expected.dn(), change.author());
    }

    /** Returns the new revision's number. */
    static long run(LDAPConnection connection, GridChange change, ProgressListener progress) throws LDAPException {
        GridDn grid = change.expected().dn();
        ServerSchema.require(connection, grid.name(), change.wanted().entries(grid));
        Commit commit = new Commit(connection, takeLease(connection, change), change);
        try {
            return commit.write(progress);
        } catch (Lease.LostException e) {
            throw Failure.wrong("another run has taken over the change to grid " + commit.name
                    + ", so this one has stopped. " + LateWrite.revert(connection, change, commit.writer.lastEdit()));
        }
    }

    private static Lease takeLease(LDAPConnection connection, GridChange change) throws LDAPException {
        String name = change.expected().dn().name();
        try {
            return Lease.take(connection, change.expected(), change.author());
        } catch (Lease.LostException e) {
            throw Failure.wrong("another run began to change grid " + name
                    + " first, so this one wrote nothing. See griddir history " + name + ", then run it again.");
        } catch (LDAPException e) {
            if (!LdapErrors.isConnectionLost(e)) {
                throw e;
            }
            throw Failure.unreadable("cannot change grid " + name + ": " + sentence(e)
                    + " This run changed no setting, but its marker may still reach the server, and hosts then keep"
                    + " their saved copies. Run it again; if it finds an unfinished change, "
                    + nextStep(change.expected()));
        }
    }

    private long write(ProgressListener progress) throws LDAPException {
        try {
            lease.readServerClock();
            StoredGrid current = writer.read();
            requireAsPlanned(current);
            original = current.content();
            writer.createStateEntry();
            recordOutsideEdits(current.content());
            writer.update(current, change.wanted(), progress);
            if (isTakeover()) {
                writer.touch(change.wanted(), progress);
                // A delayed write of the previous run may have arrived in the meantime.
                writer.update(writer.read(), change.wanted(), ProgressListener.NONE);
            }
            long number = recordAndSeal(change.wanted(), change.message(), change.drops());
            sentLastWrite = true;
            lease.finish(number);
            return number;
        } catch (Lease.LostException e) {
            throw e;
        } catch (LDAPException e) {
            throw recover(e);
        }
    }

    private void requireAsPlanned(StoredGrid current) throws LDAPException {
        if (expected.exists() && !isTakeover() && !current.content().isSameAs(expected.content())) {
            lease.release();
            throw Failure.wrong("grid " + name + " was changed by another run or by hand after this one had read it,"
                    + " so nothing was written. See griddir history " + name + ", then run it again.");
        }
    }

    /** Gives what history lacks a revision of its own, before this change overwrites it. */
    private void recordOutsideEdits(GridContent current) throws LDAPException {
        Optional<GridContent> recorded = writer.lastRecorded();
        if (!expected.exists() || (recorded.isPresent() && current.isSameAs(recorded.get()))) {
            return;
        }
        if (isTakeover()) {
            if (!isBetween(current, recorded.orElse(GridContent.NONE), change.wanted())) {
                writer.record(
                        current,
                        Optional.of("Found " + expected.marker().orElseThrow().describe() + ", half made"));
            }
        } else if (recorded.isPresent()) {
            writer.record(current, Optional.of("Found an edit made outside griddir"));
        } else {
            writer.record(current, Optional.of("Found the grid as it was loaded outside griddir"));
        }
    }

    /** Whether each entry is as recorded or as wanted, so that finishing the change loses nothing. */
    private static boolean isBetween(GridContent current, GridContent recorded, GridContent wanted) {
        return recorded.editsTo(current).stream()
                .allMatch(edit -> current.isSameAt(edit.entry().path(), wanted));
    }

    private long recordAndSeal(GridContent content, Optional<String> message, List<AllowedDrop> drops)
            throws LDAPException {
        long number = writer.record(content, message);
        writer.recordAllowedDrops(number, drops);
        writer.seal(number);
        return number;
    }

    /**
     * Puts the grid back after a write that the server refused, so that hosts can go on reading it. A write with no answer
     * may arrive at any later time, and then only the marker keeps hosts from a mixture, so nothing is written after it.
     */
    private Failure recover(LDAPException error) throws Lease.LostException {
        Optional<Edit> lastEdit = writer.lastEdit();
        String where = lastEdit.isPresent() ? "at or after " + lastEdit.get().subject() + ", " : "";
        String cause = "cannot change grid " + name + ": " + where + sentence(error);
        if (!isRefusal(error)) {
            return LdapErrors.writeFailure(
                    error, cause + (sentLastWrite ? perhapsFinished("The change") : unfinished()));
        }
        try {
            lease.confirm();
            if (isTakeover()) {
                return Failure.wrong(cause + unfinished());
            }
            undo();
            return Failure.wrong(cause + " The grid is as it was before.");
        } catch (Lease.LostException e) {
            throw e;
        } catch (LDAPException e) {
            String state = isRefusal(e) ? unfinished() : perhapsFinished("The undo");
            return LdapErrors.writeFailure(e, cause + " Then, while putting the grid back: " + sentence(e) + state);
        }
    }

    private void undo() throws LDAPException {
        if (writer.hasChangedEntries()) {
            writer.update(writer.read(), Objects.requireNonNull(original), ProgressListener.NONE);
        }
        if (!expected.exists()) {
            writer.removeGrid();
        } else if (writer.hasChangedEntries()) {
            Optional<String> message = Optional.of("Undid a change that the server refused");
            lease.finish(recordAndSeal(Objects.requireNonNull(original), message, List.of()));
        } else {
            lease.release();
        }
    }

    private String unfinished() {
        return " The change is unfinished, and hosts keep their saved copies until you " + nextStep(expected);
    }

    private String perhapsFinished(String what) {
        return " " + what + " may or may not have finished; hosts see all of it or none. If griddir history " + name
                + " shows an unfinished change, " + nextStep(expected);
    }

    private static String nextStep(StoredGrid grid) {
        String finish = "run griddir apply --force with the grid's file";
        if (grid.revision().isEmpty()) {
            return finish + ".";
        }
        return finish + ", or go back with griddir rollback " + grid.dn().name() + " "
                + grid.revision().get() + " --force.";
    }

    private static boolean isRefusal(LDAPException error) {
        return !error.getResultCode().isClientSideResultCode() && !INCONCLUSIVE.contains(error.getResultCode());
    }

    private static String sentence(LDAPException error) {
        return LdapErrors.explain(error).replaceFirst("\\.?$", ".");
    }

    private boolean isTakeover() {
        return expected.marker().isPresent();
    }
}
