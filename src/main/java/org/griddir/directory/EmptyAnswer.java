package org.griddir.directory;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Optional;
import org.griddir.ldif.ObjectClass;

/** Finds out why a server shows no grid. */
final class EmptyAnswer {
    private EmptyAnswer() {}

    static LDAPException explain(LDAPConnection connection, DN base) throws LDAPException {
        return Connector.unusable(fault(connection, base)
                .orElse("no grid can be seen below " + base + ". Load one with griddir apply, or check the base and"
                        + " that this account may read below it."));
    }

    /** Empty where all is well and there is just no grid yet. */
    static Optional<String> fault(LDAPConnection connection, DN base) throws LDAPException {
        Searches searches = new Searches(connection);
        if (searches.all(Query.entry(base, Layout.CLASSES)).isEmpty()) {
            return Optional.of("the base " + base + " does not exist, or this account may not read it."
                    + " Mend the DN in the url, or give bind-dn and password-file.");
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
        try {
            return Optional.ofNullable(connection.getSchema())
                    .filter(schema -> !schema.getObjectClasses().isEmpty())
                    .filter(schema -> schema.getObjectClass(ObjectClass.GRID.ldapName()) == null)
                    .map(schema ->
                            "the server lacks griddir's schema. Load what griddir schema --format SERVER prints.");
        } catch (LDAPException hidden) {
            return Optional.empty();
        }
    }
}
