package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** A read met a change that is under way, or a replica that has not caught up. It may succeed in a moment. */
public final class InconsistentReadException extends LDAPException {
    private static final long serialVersionUID = 1L;
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(1);

    private final boolean retryable;
    private final boolean unfinished;

    private InconsistentReadException(String message, boolean retryable) {
        this(message, retryable, false);
    }

    private InconsistentReadException(String message, boolean retryable, boolean unfinished) {
        super(ResultCode.LOCAL_ERROR, message);
        this.retryable = retryable;
        this.unfinished = unfinished;
    }

    public static InconsistentReadException changed(String grid) {
        return new InconsistentReadException("grid " + grid + " kept changing while it was read. Try again.", true);
    }

    static InconsistentReadException unfinished(String grid, ChangeMarker marker) {
        Optional<Instant> since = marker.since();
        boolean abandoned =
                since.isPresent() && since.get().isBefore(Instant.now().minus(ABANDONED_AFTER));
        return new InconsistentReadException(
                "grid " + grid + " has " + marker.describe() + ". If that run has died, finish it with griddir apply"
                        + " --force, or undo it with griddir rollback --force.",
                !abandoned,
                true);
    }

    static InconsistentReadException missing(String part, String grid, long revision) {
        return new InconsistentReadException(
                "grid " + grid + " is at revision " + revision + ", but that revision's " + part + " is missing: this"
                        + " server is a replica that is still catching up, or this account may not read ou=state. If it"
                        + " was deleted, griddir apply --force makes a new one.",
                true);
    }

    static InconsistentReadException removed(String dn) {
        return new InconsistentReadException(
                dn + " has been removed, but this server still has it: it is a replica that is still catching up.",
                true);
    }

    boolean isRetryable() {
        return retryable;
    }

    /** Whether the read met a change marker. */
    public boolean isUnfinishedChange() {
        return unfinished;
    }
}
