package org.griddir.ldap.store;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.ldap.connect.DiagnosedException;
import org.griddir.ldap.connect.ServerDiagnosis;
import org.griddir.model.Failure;
import org.griddir.model.KnownVersions;
import org.griddir.model.Lookup;

/** The grids that a server shows below a base, and why there are none. */
public final class GridListing {
    private final LDAPConnection connection;
    private final DN base;
    private final SortedMap<String, GridStatus> byName = new TreeMap<>();

    /** From the answer to {@link #query}. */
    public GridListing(LDAPConnection connection, DN base, List<Entry> answer) throws LDAPException {
        this.connection = connection;
        this.base = base;
        for (Entry entry : answer) {
            GridStatus status = GridStatus.of(entry);
            byName.put(status.name(), status);
        }
    }

    public static GridListing read(LDAPConnection connection, DN base) throws LDAPException {
        return new GridListing(connection, base, new Searches(connection).all(query(base)));
    }

    public static Query query(DN base) {
        return Query.children(base, GridQueries.GRIDS, GridStatus.ATTRIBUTES);
    }

    public List<GridStatus> all() {
        return List.copyOf(byName.values());
    }

    /** The grid, which must exist. */
    public GridStatus get(String name) throws LDAPException {
        requireSome();
        return Objects.requireNonNull(byName.get(Lookup.gridNamed(name, byName.keySet())));
    }

    /** A server that lacks a grid that the reader has had may be a replica that lags, so the next one is tried. */
    public GridStatus get(String name, KnownVersions known) throws LDAPException {
        try {
            return get(name);
        } catch (Failure missing) {
            if (known.of(name).isEmpty()) {
                throw missing;
            }
            throw new DiagnosedException(Failure.Reason.MISSING, missing.getMessage());
        }
    }

    public void requireSome() throws LDAPException {
        if (byName.isEmpty()) {
            requireUsableBase();
            throw new DiagnosedException(
                    Failure.Reason.MISSING,
                    "no grid can be seen below " + base + ". Load one with griddir apply, or check the base and"
                            + " that this account may read below it.");
        }
    }

    /** Fails if the listing is empty for any other reason than that there is no grid yet. */
    public void requireUsableBase() throws LDAPException {
        if (!byName.isEmpty()) {
            return;
        }
        Searches searches = new Searches(connection);
        if (!searches.exists(base)) {
            throw new DiagnosedException(Failure.Reason.MISSING, ServerDiagnosis.missingBase(connection, base));
        }
        List<Entry> deeper = searches.all(
                Query.subtree(base, GridQueries.GRIDS, GridQueries.CLASSES).anyOne());
        if (!deeper.isEmpty()) {
            throw new DiagnosedException(
                    Failure.Reason.MISSING,
                    "no grid is right below the base " + base + ". Put the grids' parent in the url: "
                            + deeper.get(0).getParentDNString());
        }
        ServerDiagnosis.requireSchema(connection, Failure.Reason.MISSING);
    }
}
