package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import org.griddir.model.Failure;

/** An error of one server whose message already gives the cause and the fix. A read goes on to the next server. */
public final class DiagnosedException extends LDAPException {
    private static final long serialVersionUID = 1L;

    private final Failure.Reason reason;

    public DiagnosedException(String message) {
        this(Failure.Reason.OUTAGE, message);
    }

    public DiagnosedException(Failure.Reason reason, String message) {
        super(ResultCode.LOCAL_ERROR, message);
        this.reason = reason;
    }

    Failure.Reason reason() {
        return reason;
    }
}
