package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;

/**
 * Runs work on an open, bound connection to one of the servers that the settings name. An {@link LDAPException} becomes
 * a {@link Failure} that names each server, the cause and the fix; any other exception passes through.
 */
public final class Connector {
    private static final Duration SHORT_WAIT = Duration.ofMillis(2500);
    private static final Duration LAST_SERVER_WAIT = Duration.ofSeconds(10);
    private static final Duration LONG_WAIT = Duration.ofMinutes(2);

    /** The connection is closed afterwards. To reject a server's answer, throw {@link Connector#unusable}. */
    @FunctionalInterface
    public interface Work<T> {
        T run(LDAPConnection connection, DN base) throws LDAPException;
    }

    private final Settings settings;

    public Connector(Settings settings) {
        this.settings = settings;
    }

    /** An answer that another server may better, such as that of a replica that lags. The reason is shown as it is. */
    public static LDAPException unusable(String reason) {
        return new LDAPException(ResultCode.LOCAL_ERROR, reason);
    }

    /** Starts the work again on the next server whenever it fails. If all do, the failure is "unreadable". */
    public <T> T read(Work<T> work) {
        return run(work, false);
    }

    /**
     * Goes on to the next server only when one cannot be opened or is a read-only replica, so nothing is written twice.
     * Any other error of the work is a failure of the kind "wrong", or "unreadable" if the server was lost.
     */
    public <T> T write(Work<T> work) {
        return run(work, true);
    }

    private <T> T run(Work<T> work, boolean writes) {
        List<ServerUrl> servers = ServerUrl.allIn(settings);
        Login login = Login.from(settings);
        List<String> faults = new ArrayList<>();
        for (ServerUrl server : servers) {
            boolean last = faults.size() == servers.size() - 1;
            boolean opened = false;
            try (LDAPConnection connection = login.open(server, last ? LAST_SERVER_WAIT : SHORT_WAIT)) {
                opened = true;
                if (last || writes) {
                    connection.getConnectionOptions().setResponseTimeoutMillis(LONG_WAIT.toMillis());
                }
                return work.run(connection, server.base());
            } catch (LDAPException e) {
                faults.add(server + ": " + Faults.explain(e, server));
                if (writes && opened && !Faults.isReadOnly(e)) {
                    String message = "cannot write to " + faults.get(faults.size() - 1);
                    throw Faults.isLost(e) ? Failure.unreadable(message) : Failure.wrong(message);
                }
            }
        }
        String action = writes ? "cannot write to " : "cannot read ";
        throw Failure.unreadable(action
                + (faults.size() == 1 ? faults.get(0) : "any of the servers:\n  " + String.join("\n  ", faults)));
    }
}
