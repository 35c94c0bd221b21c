package org.griddir.directory;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;

/** A fault of one server whose message already gives the cause and the fix. */
final class Explained extends LDAPException {
    private static final long serialVersionUID = 1L;

    Explained(String reason) {
        super(ResultCode.LOCAL_ERROR, reason);
    }
}
