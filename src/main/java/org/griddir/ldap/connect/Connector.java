package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/**
 * Runs work on an open, bound connection to one of the servers that the settings name. An {@link LDAPException} becomes
 * a {@link Failure} that names each server, the cause and the fix; any other exception passes through.
 */
public final class Connector {
    /** The connection is closed afterwards. To reject a server's answer, throw {@link Connector#unusable}. */
    @FunctionalInterface
    public interface Work<T> {
        T run(LDAPConnection connection, DN base) throws LDAPException;
    }

    private record Candidate(ServerUrl url, boolean discovered) {}

    private final Settings settings;

    public Connector(Settings settings) {
        this.settings = settings;
    }

    /** An answer that another server may better, such as that of a replica that lags. The reason is shown as it is. */
    public static LDAPException unusable(String reason) {
        return new DiagnosedException(reason);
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
        Deque<Candidate> left = new ArrayDeque<>();
        for (ServerUrl url : ServerUrl.allIn(settings)) {
            left.add(new Candidate(url, false));
        }
        LdapTimeouts patience = LdapTimeouts.from(settings);
        ConnectionFactory opener = new ConnectionFactory(settings);
        ServerTrust trust = new ServerTrust(settings);
        List<String> faults = new ArrayList<>();
        Set<Failure.Reason> reasons = EnumSet.noneOf(Failure.Reason.class);
        while (!left.isEmpty()) {
            Candidate next = left.removeFirst();
            ServerUrl server = next.url();
            try {
                trust.require(server);
                if (next.discovered()) {
                    trust.requireInDomain(server);
                }
                if (server.needsDiscovery()) {
                    List<ServerUrl> found = SrvRecords.servers(server, settings.get(Option.NAME_SERVER));
                    for (int index = found.size() - 1; index >= 0; index--) {
                        left.addFirst(new Candidate(found.get(index), true));
                    }
                    continue;
                }
                try (LDAPConnection connection = opener.open(server, patience.toOpen(left.isEmpty()))) {
                    connection
                            .getConnectionOptions()
                            .setResponseTimeoutMillis(
                                    patience.toWork(writes || left.isEmpty()).toMillis());
                    return runOn(connection, server, work, writes);
                }
            } catch (LDAPException e) {
                faults.add(server + ": " + LdapErrors.explain(e));
                reasons.add(LdapErrors.reasonOf(e));
            }
        }
        throw Failure.unreadable(
                weightiest(reasons),
                (writes ? "cannot write to " : "cannot read ")
                        + (faults.size() == 1
                                ? faults.get(0)
                                : "any of the servers:\n  " + String.join("\n  ", faults)));
    }

    /** What one server has answered counts for more than the silence of another. */
    private static Failure.Reason weightiest(Set<Failure.Reason> reasons) {
        for (Failure.Reason reason : List.of(Failure.Reason.REFUSED, Failure.Reason.MISSING, Failure.Reason.OUTAGE)) {
            if (reasons.contains(reason)) {
                return reason;
            }
        }
        return Failure.Reason.UNVERIFIED;
    }

    private static <T> T runOn(LDAPConnection connection, ServerUrl server, Work<T> work, boolean writes)
            throws LDAPException {
        try {
            return work.run(connection, server.base());
        } catch (LDAPException e) {
            String reason = LdapErrors.diagnose(e, connection, server.base());
            if (!writes || LdapErrors.isReadOnly(e)) {
                throw new DiagnosedException(LdapErrors.reasonOf(e), reason);
            }
            String message = "cannot write to " + server + ": " + reason;
            throw LdapErrors.isLost(e) ? Failure.unreadable(message) : Failure.wrong(message);
        }
    }
}
