package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;

/** Finds out why a server shows no grid. */
final class EmptyAnswer {
    private EmptyAnswer() {}

    static LDAPException explain(LDAPConnection connection, DN base) throws LDAPException {
        return new Explained(
                Failure.Reason.MISSING,
                fault(connection, base)
                        .orElse("no grid can be seen below " + base
                                + ". Load one with griddir apply, or check the base and"
                                + " that this account may read below it."));
    }

    /** Empty where all is well and there is just no grid yet. */
    static Optional<String> fault(LDAPConnection connection, DN base) throws LDAPException {
        Searches searches = new Searches(connection);
        if (searches.all(Query.entry(base, Layout.CLASSES)).isEmpty()) {
            return Optional.of(Faults.noBase(connection, base));
        }
        List<Entry> deeper =
                searches.all(Query.subtree(base, Layout.GRIDS, Layout.CLASSES).anyOne());
        if (!deeper.isEmpty()) {
            return Optional.of("no grid is right below the base " + base + ". Put the grids' parent in the url: "
                    + deeper.get(0).getParentDNString());
        }
        return missingSchema(connection);
    }

    static Optional<String> missingSchema(LDAPConnection connection) {
        return Faults.lacksSchema(connection) ? Optional.of(Faults.NO_SCHEMA) : Optional.empty();
    }
}
