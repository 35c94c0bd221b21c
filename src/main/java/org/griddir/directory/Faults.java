package org.griddir.directory;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;

/** Puts what a server or the network did into words, with the fix. */
final class Faults {
    private Faults() {}

    static boolean isReadOnly(LDAPException fault) {
        return fault.getResultCode().equals(ResultCode.REFERRAL);
    }

    static boolean isLost(LDAPException fault) {
        return fault.getResultCode().equals(ResultCode.SERVER_DOWN)
                || fault.getResultCode().equals(ResultCode.TIMEOUT);
    }

    static String explain(LDAPException fault, ServerUrl server) {
        return fault.getResultCode().equals(ResultCode.CONNECT_ERROR)
                ? "cannot connect. Check that a server runs on " + server.host() + " at that port."
                : String.valueOf(fault.getMessage());
    }
}
