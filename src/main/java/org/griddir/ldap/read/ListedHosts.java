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
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.settings.Settings;

/** Reads the host names of grids and nothing else of them, so a grid that is broken or half written is no obstacle. */
public final class ListedHosts {
    private static final int NAMES_IN_A_FILTER = 200;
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
            for (GridStatus stamp :
                    GridStatus.of(searches.all(GridStatus.ofAllBelow(base))).values()) {
                if (skippedGrids.stream().noneMatch(stamp.grid()::equalsIgnoreCase)) {
                    hosts.put(stamp.grid(), hostsOf(stamp.dn(), sought, searches));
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
        for (int start = 0; start < sought.size(); start += NAMES_IN_A_FILTER) {
            List<Filter> names = sought.subList(start, Math.min(sought.size(), start + NAMES_IN_A_FILTER)).stream()
                    .map(name -> GridQueries.equal(AttributeType.HOSTNAME, name))
                    .toList();
            Filter filter = Filter.createANDFilter(GridQueries.GROUPS, Filter.createORFilter(names));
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
                GridQueries.values(group, AttributeType.HOSTNAME)
                        .forEach(name -> hosts.add(name.toLowerCase(Locale.ROOT)));
            }
            return true;
        } catch (LDAPException refused) {
            if (LdapErrors.isLost(refused)) {
                throw refused;
            }
            return false;
        }
    }
}
