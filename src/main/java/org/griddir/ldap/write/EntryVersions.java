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
import org.griddir.ldap.connect.LdapErrors;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.AttributeType;

/**
 * Ties a modify or delete to the version of its entry, on a server that has both {@code entryCSN} and assertions, as
 * OpenLDAP does. A takeover gives every entry a new version, so the server then refuses what was still on its way.
 */
record EntryVersions(Searches searches, boolean supported) {
    private static final String VERSION = "entryCSN";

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

    void pin(LDAPRequest request) throws LDAPException {
        if (supported && request instanceof ModifyRequest modify) {
            pin(modify, modify.getDN());
        } else if (supported && request instanceof DeleteRequest delete) {
            pin(delete, delete.getDN());
        }
    }

    private void pin(UpdatableLDAPRequest request, String dn) throws LDAPException {
        for (Entry entry : searches.all(Query.entry(new DN(dn), List.of(VERSION)))) {
            String version = entry.getAttributeValue(VERSION);
            if (version != null) {
                request.addControl(new AssertionRequestControl(Filter.createEqualityFilter(VERSION, version), false));
            }
        }
    }
}
