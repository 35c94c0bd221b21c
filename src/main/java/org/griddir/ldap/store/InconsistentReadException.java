package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import org.griddir.ldap.connect.Connector;

/** A read met a change that is under way, or a replica that has not caught up. It may do better in a moment. */
public final class InconsistentReadException extends LDAPException {
    private static final long serialVersionUID = 1L;
    private static final List<Integer> PAUSES_IN_MILLIS = List.of(20, 50, 100, 200, 400, 600, 800);
    private static final Duration HOPELESS_AFTER = Duration.ofMinutes(1);

    private final boolean brief;

    public interface Attempt<T> {
        T run() throws LDAPException;
    }

    private InconsistentReadException(String reason, boolean brief) {
        super(ResultCode.LOCAL_ERROR, reason);
        this.brief = brief;
    }

    static InconsistentReadException marked(String grid, ChangeMarker marker) {
        return new InconsistentReadException(
                "grid " + grid + " has " + marker.describe() + ". If that run has died, finish it with griddir apply"
                        + " --force, or undo it with griddir rollback --force.",
                marker.since().stream().noneMatch(Instant.now().minus(HOPELESS_AFTER)::isAfter));
    }

    public static InconsistentReadException changed(String grid) {
        return new InconsistentReadException("grid " + grid + " kept changing while it was read. Try again.", true);
    }

    static InconsistentReadException lacks(String part, String grid, long revision) {
        return new InconsistentReadException(
                "grid " + grid + " is at revision " + revision + ", but that revision's " + part + " is missing: this"
                        + " server is a replica that is still catching up, or this account may not read ou=state. If it"
                        + " was deleted, griddir apply --force makes a new one.",
                true);
    }

    static InconsistentReadException keepsRemoved(String dn) {
        return new InconsistentReadException(
                dn + " has been removed, but this server still has it: it is a replica that is still catching up.",
                true);
    }

    public static <T> T retrying(Attempt<T> attempt) throws LDAPException {
        Iterator<Integer> pauses = PAUSES_IN_MILLIS.iterator();
        while (true) {
            try {
                return attempt.run();
            } catch (InconsistentReadException unsettled) {
                if (!unsettled.brief || !pauses.hasNext()) {
                    throw Connector.unusable(String.valueOf(unsettled.getMessage()));
                }
                pause(Duration.ofMillis(pauses.next()));
            }
        }
    }

    public static void pause(Duration time) throws LDAPException {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LDAPException(ResultCode.USER_CANCELED, e);
        }
    }
}
