package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import org.griddir.model.Failure;

/** An error of one server whose message already gives the cause and the fix. A read goes on to the next server. */
public final class DiagnosedException extends LDAPException {
    private static final long serialVersionUID = 1L;

    private final Failure.Reason reason;
    private final boolean cut;

    public DiagnosedException(String message) {
        this(Failure.Reason.OUTAGE, message);
    }

    public DiagnosedException(Failure.Reason reason, String message) {
        this(reason, message, false);
    }

    private DiagnosedException(Failure.Reason reason, String message, boolean cut) {
        super(ResultCode.LOCAL_ERROR, message);
        this.reason = reason;
        this.cut = cut;
    }

    /** The connection ended without an answer, so a new one may do better. */
    static DiagnosedException cut(Failure.Reason reason, String message) {
        return new DiagnosedException(reason, message, reason == Failure.Reason.OUTAGE);
    }

    boolean isCut() {
        return cut;
    }

    Failure.Reason reason() {
        return reason;
    }
}
