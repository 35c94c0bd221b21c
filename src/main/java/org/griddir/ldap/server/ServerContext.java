package org.griddir.ldap.server;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.SearchScope;
import com.unboundid.ldap.sdk.controls.ManageDsaITRequestControl;
import com.unboundid.ldap.sdk.controls.SimplePagedResultsControl;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.ldap.sdk.extensions.WhoAmIExtendedRequest;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;

/** What all sessions of a server share. */
record ServerContext(ServedData data, ServerAccounts accounts, Optional<SSLContext> tls, ServeLimits limits) {
    static final List<String> SUPPORTED_CONTROLS =
            List.of(SimplePagedResultsControl.PAGED_RESULTS_OID, ManageDsaITRequestControl.MANAGE_DSA_IT_REQUEST_OID);
    private static final String SCHEMA_DN = "cn=schema";

    /** The schema's entry or the root DSE, if a search is for one of them. */
    Optional<Entry> serverEntry(DN dn, SearchScope scope) throws LDAPException {
        if (dn.equals(new DN(SCHEMA_DN))) {
            Entry schema = new Entry(
                    SCHEMA_DN, data.tree().rules().schema().getSchemaEntry().getAttributes());
            schema.setAttribute("objectClass", "top", "subschema");
            return Optional.of(schema);
        }
        if (dn.isNullDN() && scope.equals(SearchScope.BASE)) {
            return Optional.of(rootDse());
        }
        return Optional.empty();
    }

    private Entry rootDse() {
        Entry root = new Entry(
                "",
                new Attribute("objectClass", "top"),
                new Attribute("namingContexts", data.tree().base().toString()),
                new Attribute("subschemaSubentry", SCHEMA_DN),
                new Attribute("supportedLDAPVersion", "3"),
                new Attribute("supportedControl", SUPPORTED_CONTROLS),
                new Attribute("supportedExtension", WhoAmIExtendedRequest.WHO_AM_I_REQUEST_OID),
                new Attribute("vendorName", "griddir"));
        if (tls.isPresent()) {
            root.addAttribute("supportedExtension", StartTLSExtendedRequest.STARTTLS_REQUEST_OID);
        }
        return root;
    }
}
