package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.net.InetAddress;
import java.time.Duration;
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
    /** The connection is closed afterwards. To reject a server's answer, throw a {@link DiagnosedException}. */
    @FunctionalInterface
    public interface Work<T> {
        T run(LDAPConnection connection, DN base) throws LDAPException;
    }

    @FunctionalInterface
    private interface Attempt<T> {
        T run() throws LDAPException;
    }

    private enum Mode {
        READ,
        WRITE
    }

    private record Candidate(ServerUrl url, boolean discovered) {}

    private final Settings settings;

    public Connector(Settings settings) {
        this.settings = settings;
    }

    /** Repeats the work once if its connection is cut, and on the next address or server whenever it fails. If all do, the failure is "unreadable". */
    public <T> T read(Work<T> work) {
        return run(work, Mode.READ);
    }

    /**
     * Goes on to the next server only when one cannot be opened or is a read-only replica, so nothing is written twice.
     * Any other error of the work is a failure of the kind "wrong", or "unreadable" if the connection was lost.
     */
    public <T> T write(Work<T> work) {
        return run(work, Mode.WRITE);
    }

    private <T> T run(Work<T> work, Mode mode) {
        Deque<Candidate> remaining = new ArrayDeque<>();
        for (ServerUrl url : ServerUrl.allIn(settings)) {
            remaining.add(new Candidate(url, false));
        }
        LdapTimeouts timeouts = LdapTimeouts.from(settings);
        ConnectionFactory connections = new ConnectionFactory(settings);
        ServerTrust trust = new ServerTrust(settings);
        List<String> errors = new ArrayList<>();
        Set<Failure.Reason> reasons = EnumSet.noneOf(Failure.Reason.class);
        while (!remaining.isEmpty()) {
            Candidate next = remaining.removeFirst();
            ServerUrl server = next.url();
            boolean isLast = remaining.isEmpty();
            List<InetAddress> addresses = List.of();
            try {
                trust.require(server);
                if (next.discovered()) {
                    trust.requireInDomain(server);
                }
                if (server.needsDiscovery()) {
                    discover(server, remaining);
                    continue;
                }
                addresses = trust.addressesOf(server);
            } catch (LDAPException e) {
                errors.add(server + ": " + LdapErrors.explain(e));
                reasons.add(LdapErrors.reasonOf(e));
            }
            for (InetAddress address : addresses) {
                try {
                    return retryingACut(() -> {
                        try (LDAPConnection connection = connections.open(server, address, timeouts.connect(isLast))) {
                            Duration timeout = mode == Mode.WRITE ? timeouts.write() : timeouts.read(isLast);
                            connection.getConnectionOptions().setResponseTimeoutMillis(timeout.toMillis());
                            return runOn(connection, server, work, mode);
                        }
                    });
                } catch (LDAPException e) {
                    String which = addresses.size() > 1 ? " (at " + address.getHostAddress() + ")" : "";
                    errors.add(server + ": " + LdapErrors.explain(e) + which);
                    reasons.add(LdapErrors.reasonOf(e));
                }
            }
        }
        throw Failure.unreadable(mostSignificant(reasons), summary(errors, mode));
    }

    /** A write that is cut after it began ends in a {@link Failure}, and so is never repeated. */
    private static <T> T retryingACut(Attempt<T> attempt) throws LDAPException {
        try {
            return attempt.run();
        } catch (LDAPException first) {
            if (!LdapErrors.isCut(first)) {
                throw first;
            }
            try {
                return attempt.run();
            } catch (LDAPException second) {
                throw LdapErrors.isCut(second) ? first : second;
            }
        }
    }

    private void discover(ServerUrl url, Deque<Candidate> remaining) throws LDAPException {
        List<ServerUrl> found = SrvRecords.servers(url, settings.get(Option.NAME_SERVER));
        for (int index = found.size() - 1; index >= 0; index--) {
            remaining.addFirst(new Candidate(found.get(index), true));
        }
    }

    private static <T> T runOn(LDAPConnection connection, ServerUrl server, Work<T> work, Mode mode)
            throws LDAPException {
        try {
            return work.run(connection, server.base());
        } catch (LDAPException e) {
            String diagnosis = ServerDiagnosis.of(e, connection, server.base());
            if (mode == Mode.READ && LdapErrors.isCut(e)) {
                throw DiagnosedException.cut(LdapErrors.reasonOf(e), diagnosis);
            }
            if (mode == Mode.READ || LdapErrors.isReadOnly(e)) {
                throw new DiagnosedException(LdapErrors.reasonOf(e), diagnosis);
            }
            throw LdapErrors.writeFailure(e, "cannot write to " + server + ": " + diagnosis);
        }
    }

    /** One server's answer counts for more than another's silence. */
    private static Failure.Reason mostSignificant(Set<Failure.Reason> reasons) {
        for (Failure.Reason reason : List.of(Failure.Reason.REFUSED, Failure.Reason.MISSING, Failure.Reason.OUTAGE)) {
            if (reasons.contains(reason)) {
                return reason;
            }
        }
        return Failure.Reason.UNVERIFIED;
    }

    private static String summary(List<String> errors, Mode mode) {
        String start = mode == Mode.WRITE ? "cannot write to " : "cannot read ";
        if (errors.size() == 1) {
            return start + errors.get(0);
        }
        return start + "any of the servers:\n  " + String.join("\n  ", errors);
    }
}
