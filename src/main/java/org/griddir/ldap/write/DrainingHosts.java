package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPRequest;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.RDN;
import com.unboundid.ldap.sdk.ResultCode;
import java.util.ArrayList;
import java.util.List;
import org.griddir.ldap.store.GridQueries;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.model.HostSet;

/**
 * The hosts whose decommissioning has begun and was not seen to finish, as descriptions of {@code ou=draining,ou=state}.
 * Only the guards read them, so they take no marker and make no revision.
 */
record DrainingHosts(LDAPConnection connection, GridDn grid) {
    private static final String PREFIX = "format 1, host ";

    HostSet read() throws LDAPException {
        List<String> hosts = new ArrayList<>();
        for (Entry entry :
                new Searches(connection).all(Query.entry(dn(), GridQueries.names(AttributeType.DESCRIPTION)))) {
            for (String description : GridQueries.values(entry, AttributeType.DESCRIPTION)) {
                if (description.startsWith(PREFIX)) {
                    hosts.add(description.substring(PREFIX.length()));
                }
            }
        }
        return HostSet.of(hosts);
    }

    void add(HostSet hosts) throws LDAPException {
        if (!new Searches(connection).exists(dn())) {
            Containers.addWithParents(connection, Containers.addRequest(dn()).toEntry());
        }
        modify(ModificationType.ADD, hosts.without(read()));
    }

    void remove(HostSet hosts) throws LDAPException {
        modify(ModificationType.DELETE, hosts.where(read()::contains));
    }

    private void modify(ModificationType action, HostSet hosts) throws LDAPException {
        List<String> descriptions =
                hosts.names().stream().map(host -> PREFIX + host).toList();
        for (LDAPRequest request :
                WriteRequests.forValues(dn().toString(), action, AttributeType.DESCRIPTION, descriptions)) {
            LDAPResult result = connection.processOperation(request);
            if (!result.getResultCode().equals(ResultCode.SUCCESS)) {
                throw new LDAPException(result);
            }
        }
    }

    private DN dn() {
        return new DN(new RDN("ou", "draining"), grid.state());
    }
}
