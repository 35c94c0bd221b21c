package org.griddir.ldap.read;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.settings.Settings;

/** Reads the host names of grids and nothing else of them, so a grid that is broken or half written is no obstacle. */
public final class ListedHosts {
    private static final int MAX_FILTER_TERMS = 200;
    private static final List<String> HOSTNAME = GridQueries.names(AttributeType.HOSTNAME);

    private final Connector connector;

    public ListedHosts(Settings settings) {
        this.connector = new Connector(settings);
    }

    /**
     * The names that each grid lists, in lower case. A grid that this account cannot search lists none.
     *
     * @param sought the names to search for in a grid that is too large for the server's size limit
     */
    public Map<String, List<String>> outside(Collection<String> skippedGrids, List<String> sought) {
        return connector.read((connection, base) -> {
            Searches searches = new Searches(connection);
            Map<String, List<String>> hosts = new TreeMap<>();
            for (GridStatus grid : GridListing.read(connection, base).all()) {
                if (skippedGrids.stream().noneMatch(grid.name()::equalsIgnoreCase)) {
                    hosts.put(grid.name(), hostsOf(grid.dn(), sought, searches));
                }
            }
            return hosts;
        });
    }

    private static List<String> hostsOf(GridDn grid, List<String> sought, Searches searches) throws LDAPException {
        List<String> hosts = new ArrayList<>();
        if (addHosts(Query.children(grid.grid(), GridQueries.GROUPS, HOSTNAME), searches, hosts)) {
            return hosts;
        }
        for (int start = 0; start < sought.size(); start += MAX_FILTER_TERMS) {
            Filter filter =
                    GroupQueries.listingAnyOf(sought.subList(start, Math.min(sought.size(), start + MAX_FILTER_TERMS)));
            if (!addHosts(Query.children(grid.grid(), filter, HOSTNAME), searches, hosts)) {
                break;
            }
        }
        return hosts;
    }

    /** Returns whether the server gave the whole answer. */
    private static boolean addHosts(Query query, Searches searches, List<String> hosts) throws LDAPException {
        try {
            for (Entry group : searches.all(query)) {
                for (String name : GridQueries.values(group, AttributeType.HOSTNAME)) {
                    hosts.add(name.toLowerCase(Locale.ROOT));
                }
            }
            return true;
        } catch (LDAPException refused) {
            if (LdapErrors.isConnectionLost(refused)) {
                throw refused;
            }
            return false;
        }
    }
}
