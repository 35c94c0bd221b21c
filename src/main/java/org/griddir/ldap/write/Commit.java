package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;

/** Writes one change so that hosts see all of it or none: marker, entries, record, seal, and last the revision. */
final class Commit {
    /** A proxy answers with these when it has lost touch with the server behind it. */
    private static final Set<ResultCode> INCONCLUSIVE = Set.of(
            ResultCode.TIME_LIMIT_EXCEEDED, ResultCode.ADMIN_LIMIT_EXCEEDED, ResultCode.UNAVAILABLE, ResultCode.OTHER);

    private final Lease lease;
    private final GridWriter writer;
    private final GridChange change;
    private final StoredGrid seen;
    private final String name;
    private boolean sentLastWrite;

    private Commit(Lease lease, GridWriter writer, GridChange change) {
        this.lease = lease;
        this.writer = writer;
        this.change = change;
        this.seen = change.seen();
        this.name = seen.dn().name();
    }

    /** Returns the new revision's number. */
    static long run(LDAPConnection connection, GridChange change, ProgressListener progress) throws LDAPException {
        GridDn grid = change.seen().dn();
        Lease lease = takeLease(connection, change);
        Commit commit =
                new Commit(lease, new GridWriter(new Searches(connection), lease, grid, change.author()), change);
        try {
            return commit.write(progress);
        } catch (Lease.Lost lost) {
            throw Failure.wrong("another run has taken over the change to grid " + grid.name()
                    + ", so this one has stopped. " + LateWrite.mend(connection, change, commit.writer.latest()));
        }
    }

    private static Lease takeLease(LDAPConnection connection, GridChange change) throws LDAPException {
        String name = change.seen().dn().name();
        try {
            return Lease.take(connection, change.seen(), change.author())
                    .orElseThrow(() -> Failure.wrong("another run began to change grid " + name
                            + " first, so this one wrote nothing. See griddir history " + name
                            + ", then run it again."));
        } catch (LDAPException fault) {
            if (!LdapErrors.isLost(fault)) {
                throw fault;
            }
            throw Failure.unreadable("cannot change grid " + name + ": " + sentence(fault)
                    + " This run changed no setting, but its marker may still reach the server, and hosts then keep"
                    + " their saved copies. Run it again; if it finds an unfinished change, "
                    + nextStep(change.seen()));
        }
    }

    private long write(ProgressListener progress) throws LDAPException {
        Optional<GridContent> found = Optional.empty();
        try {
            StoredGrid now = writer.read();
            requireAsPlanned(now);
            found = Optional.of(now.content());
            writer.makeRoomForState();
            keepWhatIsUnrecorded(now.content());
            writer.turn(now, change.wanted(), progress);
            if (isTakeover()) {
                writer.touch(change.wanted(), progress);
                // A delayed write of the run before may have landed only since.
                writer.turn(writer.read(), change.wanted(), ProgressListener.UNSEEN);
            }
            long number = recordAndSeal(change.wanted(), change.message(), change.drops());
            sentLastWrite = true;
            lease.finish(number);
            return number;
        } catch (Lease.Lost lost) {
            throw lost;
        } catch (LDAPException fault) {
            throw recover(fault, found);
        }
    }

    private void requireAsPlanned(StoredGrid now) throws LDAPException {
        if (seen.exists() && !isTakeover() && !now.content().isSameAs(seen.content())) {
            lease.release();
            throw Failure.wrong("grid " + name + " was changed by another run or by hand after this one had read it,"
                    + " so nothing was written. See griddir history " + name + ", then run it again.");
        }
    }

    private void keepWhatIsUnrecorded(GridContent found) throws LDAPException {
        Optional<GridContent> recorded = writer.lastRecorded();
        if (!seen.exists() || recorded.filter(found::isSameAs).isPresent()) {
            return;
        }
        if (!isTakeover()) {
            writer.record(
                    found,
                    Optional.of(
                            recorded.isPresent()
                                    ? "Found an edit made outside griddir"
                                    : "Found the grid as it was loaded outside griddir"));
        } else if (!isBetween(found, recorded.orElse(GridContent.NONE), change.wanted())) {
            writer.record(
                    found, Optional.of("Found " + seen.marker().orElseThrow().describe() + ", half made"));
        }
    }

    /** Whether each entry is as recorded or as wanted, so that finishing the change loses nothing. */
    private static boolean isBetween(GridContent found, GridContent recorded, GridContent wanted) {
        return recorded.editsTo(found).stream()
                .map(edit -> edit.item().path())
                .allMatch(path -> found.at(path).equals(wanted.at(path)));
    }

    private long recordAndSeal(GridContent content, Optional<String> message, List<AllowedDrop> drops)
            throws LDAPException {
        long number = writer.record(content, message);
        writer.noteAllowed(number, drops);
        writer.seal(number);
        return number;
    }

    /**
     * Puts the grid back after a write that the server refused, so that hosts can go on reading it. A write with no answer
     * may land at any later time, and then only the marker keeps hosts from a mixture, so nothing is written after it.
     */
    private Failure recover(LDAPException fault, Optional<GridContent> found) throws Lease.Lost {
        String cause = "cannot change grid " + name + ": "
                + writer.latest()
                        .map(edit -> "at or after " + edit.subject() + ", ")
                        .orElse("") + sentence(fault);
        if (!isRefusal(fault)) {
            return failure(fault, cause + (sentLastWrite ? perhapsFinished("The change") : unfinished()));
        }
        try {
            lease.confirm();
            if (isTakeover()) {
                return Failure.wrong(cause + unfinished());
            }
            undo(found);
            return Failure.wrong(cause + " The grid is as it was before.");
        } catch (Lease.Lost lost) {
            throw lost;
        } catch (LDAPException second) {
            return failure(
                    second,
                    cause + " Then, while putting the grid back: " + sentence(second)
                            + (isRefusal(second) ? unfinished() : perhapsFinished("The undo")));
        }
    }

    private void undo(Optional<GridContent> found) throws LDAPException {
        if (writer.hasChangedEntries()) {
            writer.turn(writer.read(), found.orElseThrow(), ProgressListener.UNSEEN);
        }
        if (!seen.exists()) {
            writer.removeGrid();
        } else if (writer.hasChangedEntries()) {
            lease.finish(recordAndSeal(
                    found.orElseThrow(), Optional.of("Undid a change that the server refused"), List.of()));
        } else {
            lease.release();
        }
    }

    private String unfinished() {
        return " The change is unfinished, and hosts keep their saved copies until you " + nextStep(seen);
    }

    private String perhapsFinished(String what) {
        return " " + what + " may or may not have finished; hosts see all of it or none. If griddir history " + name
                + " shows an unfinished change, " + nextStep(seen);
    }

    private static String nextStep(StoredGrid seen) {
        String finish = "run griddir apply --force with the grid's file";
        if (seen.revision().isEmpty()) {
            return finish + ".";
        }
        return finish + ", or go back with griddir rollback " + seen.dn().name() + " "
                + seen.revision().get() + " --force.";
    }

    private static boolean isRefusal(LDAPException fault) {
        return !fault.getResultCode().isClientSideResultCode() && !INCONCLUSIVE.contains(fault.getResultCode());
    }

    private static Failure failure(LDAPException fault, String message) {
        return LdapErrors.isLost(fault) ? Failure.unreadable(message) : Failure.wrong(message);
    }

    private static String sentence(LDAPException fault) {
        return LdapErrors.explain(fault).replaceFirst("\\.?$", ".");
    }

    private boolean isTakeover() {
        return seen.marker().isPresent();
    }
}
