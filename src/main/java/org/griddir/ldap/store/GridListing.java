package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.DiagnosedException;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.model.Failure;

/** Finds out why a server shows no grid. */
public final class GridListing {
    private GridListing() {}

    public static LDAPException explain(LDAPConnection connection, DN base) throws LDAPException {
        return new DiagnosedException(
                Failure.Reason.MISSING,
                fault(connection, base)
                        .orElse("no grid can be seen below " + base
                                + ". Load one with griddir apply, or check the base and"
                                + " that this account may read below it."));
    }

    /** Empty where all is well and there is just no grid yet. */
    public static Optional<String> fault(LDAPConnection connection, DN base) throws LDAPException {
        Searches searches = new Searches(connection);
        if (searches.all(Query.entry(base, GridQueries.CLASSES)).isEmpty()) {
            return Optional.of(LdapErrors.noBase(connection, base));
        }
        List<Entry> deeper = searches.all(
                Query.subtree(base, GridQueries.GRIDS, GridQueries.CLASSES).anyOne());
        if (!deeper.isEmpty()) {
            return Optional.of("no grid is right below the base " + base + ". Put the grids' parent in the url: "
                    + deeper.get(0).getParentDNString());
        }
        return missingSchema(connection);
    }

    public static Optional<String> missingSchema(LDAPConnection connection) {
        return LdapErrors.lacksSchema(connection) ? Optional.of(LdapErrors.NO_SCHEMA) : Optional.empty();
    }
}
