package org.griddir.ldap.write;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.DeleteRequest;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPRequest;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ModifyRequest;
import com.unboundid.ldap.sdk.RootDSE;
import com.unboundid.ldap.sdk.UpdatableLDAPRequest;
import com.unboundid.ldap.sdk.controls.AssertionRequestControl;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.AttributeType;

/**
 * Ties a modify or delete to the version of its entry, on a server that has both {@code entryCSN} and assertions, as
 * OpenLDAP does. A takeover gives every entry a new version, so the server then refuses what was still on its way.
 */
record EntryVersions(Searches searches, boolean supported) {
    static final String VERSION = "entryCSN";

    static EntryVersions of(LDAPConnection connection) throws LDAPException {
        Searches searches = new Searches(connection);
        try {
            RootDSE root = connection.getRootDSE();
            return new EntryVersions(
                    searches, root != null && root.supportsControl(AssertionRequestControl.ASSERTION_REQUEST_OID));
        } catch (LDAPException e) {
            if (LdapErrors.isConnectionLost(e)) {
                throw e;
            }
            return new EntryVersions(searches, false);
        }
    }

    /** Changes nothing but the version, since no entry of a grid has the attribute that it clears. */
    static ModifyRequest touchRequest(String dn) {
        return new ModifyRequest(
                dn, new Modification(ModificationType.REPLACE, AttributeType.CHANGE_AUTHOR.ldapName()));
    }

    /** Empty where the server keeps or shows none. */
    Optional<String> versionOf(DN dn) throws LDAPException {
        if (!supported) {
            return Optional.empty();
        }
        List<Entry> found = searches.all(Query.entry(dn, List.of(VERSION)));
        return found.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(found.get(0).getAttributeValue(VERSION));
    }

    void pin(LDAPRequest request) throws LDAPException {
        if (request instanceof ModifyRequest modify) {
            pin(modify, modify.getDN());
        } else if (request instanceof DeleteRequest delete) {
            pin(delete, delete.getDN());
        }
    }

    private void pin(UpdatableLDAPRequest request, String dn) throws LDAPException {
        Optional<String> version = versionOf(new DN(dn));
        if (version.isPresent()) {
            request.addControl(new AssertionRequestControl(Filter.createEqualityFilter(VERSION, version.get()), false));
        }
    }
}
