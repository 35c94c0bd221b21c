package org.griddir.directory;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;

/** Writes one change so that hosts see all of it or none: marker, entries, record, seal, and last the revision. */
final class Commit {
    private final Lease lease;
    private final Writer writer;
    private final Change change;
    private final StoredGrid seen;
    private final String name;

    private Commit(Lease lease, Writer writer, Change change) {
        this.lease = lease;
        this.writer = writer;
        this.change = change;
        this.seen = change.seen();
        this.name = seen.dn().name();
    }

    /** Returns the new revision's number. */
    static long run(LDAPConnection connection, Change change, Progress progress) throws LDAPException {
        GridDn grid = change.seen().dn();
        Lease lease = Lease.take(connection, change.seen(), change.author())
                .orElseThrow(() -> Failure.wrong("another run began to change grid " + grid.name()
                        + " first, so this one wrote nothing. See griddir history " + grid.name()
                        + ", then run it again."));
        Commit commit = new Commit(lease, new Writer(new Searches(connection), lease, grid, change.author()), change);
        try {
            return commit.write(progress);
        } catch (Lease.Lost lost) {
            throw Failure.wrong("another run has taken over the change to grid " + grid.name()
                    + ", so this one has stopped. " + LateWrite.mend(connection, change, commit.writer.latest()));
        }
    }

    private long write(Progress progress) throws LDAPException {
        Optional<Content> found = Optional.empty();
        try {
            StoredGrid now = writer.read();
            requireAsPlanned(now);
            found = Optional.of(now.content());
            writer.makeRoomForState();
            keepWhatIsUnrecorded(now.content());
            writer.turn(now, change.wanted(), progress);
            if (isTakeover()) {
                // A long write of the run before may have landed only since.
                writer.turn(writer.read(), change.wanted(), Progress.UNSEEN);
            }
            return finish(change.wanted(), change.message(), change.drops());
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

    private void keepWhatIsUnrecorded(Content found) throws LDAPException {
        Optional<Content> recorded = writer.lastRecorded();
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
        } else if (!isBetween(found, recorded.orElse(Content.NONE), change.wanted())) {
            writer.record(
                    found, Optional.of("Found " + seen.marker().orElseThrow().describe() + ", half made"));
        }
    }

    /** Whether each entry is as recorded or as wanted, so that finishing the change loses nothing. */
    private static boolean isBetween(Content found, Content recorded, Content wanted) {
        return recorded.editsTo(found).stream()
                .map(edit -> edit.item().path())
                .allMatch(path -> found.at(path).equals(wanted.at(path)));
    }

    private long finish(Content content, Optional<String> message, List<AllowedDrop> drops) throws LDAPException {
        long number = writer.record(content, message);
        writer.noteAllowed(number, drops);
        writer.seal(number);
        lease.finish(number);
        return number;
    }

    /** Puts the grid back after a write that the server refused, so that hosts can go on reading it. */
    private Failure recover(LDAPException fault, Optional<Content> found) throws Lease.Lost {
        String cause = "cannot change grid " + name + ": "
                + writer.latest()
                        .map(edit -> "at or after " + edit.subject() + ", ")
                        .orElse("") + Faults.explain(fault).replaceFirst("\\.?$", ".");
        try {
            lease.confirm();
            if (!isTakeover()) {
                undo(found);
                return Failure.wrong(cause + " The grid is as it was before.");
            }
        } catch (Lease.Lost lost) {
            throw lost;
        } catch (LDAPException second) {
            if (Faults.isLost(second)) {
                return Failure.unreadable(cause + leftUnfinished());
            }
        }
        return Failure.wrong(cause + leftUnfinished());
    }

    private void undo(Optional<Content> found) throws LDAPException {
        if (writer.hasChangedEntries()) {
            writer.turn(writer.read(), found.orElseThrow(), Progress.UNSEEN);
        }
        if (!seen.exists()) {
            writer.removeGrid();
        } else if (writer.hasChangedEntries()) {
            finish(found.orElseThrow(), Optional.of("Undid a change that the server refused"), List.of());
        } else {
            lease.release();
        }
    }

    private String leftUnfinished() {
        return " The change may be unfinished, and hosts then keep their saved copies. griddir history " + name
                + " tells; run this again with --force to finish it.";
    }

    private boolean isTakeover() {
        return seen.marker().isPresent();
    }
}
