package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.connect.DiagnosedException;

/** Repeats a read for about two seconds while it ends in an {@link InconsistentReadException}. */
public record RetryingRead<T>(Connector.Work<T> read) implements Connector.Work<T> {
    private static final List<Integer> PAUSES_IN_MILLIS = List.of(20, 50, 100, 200, 400, 600, 800);

    /** Sleeps for the whole time, or fails if the thread is interrupted. */
    public static void sleep(Duration time) throws LDAPException {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LDAPException(ResultCode.USER_CANCELED, e);
        }
    }

    @Override
    public T run(LDAPConnection connection, DN base) throws LDAPException {
        Iterator<Integer> pauses = PAUSES_IN_MILLIS.iterator();
        while (true) {
            try {
                return read.run(connection, base);
            } catch (InconsistentReadException e) {
                if (!e.isRetryable() || !pauses.hasNext()) {
                    throw new DiagnosedException(String.valueOf(e.getMessage()));
                }
                sleep(Duration.ofMillis(pauses.next()));
            }
        }
    }
}
