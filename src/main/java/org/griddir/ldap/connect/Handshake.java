package org.griddir.ldap.connect;

import com.unboundid.asn1.ASN1StreamReader;
import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.protocol.ProtocolOp;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ResultCode;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import javax.net.ssl.SSLSocket;
import org.griddir.model.Failure;

/**
 * Sends StartTLS and binds on the bare socket, before the SDK starts to read it. So nothing that came in clear can be
 * taken for part of a protected answer.
 */
final class Handshake {
    private static final int MAX_RESPONSE_BYTES = 1 << 20;

    private Handshake() {}

    /** The server's result, whatever its code. */
    static LDAPResult send(Socket socket, ProtocolOp request) throws DiagnosedException {
        Failure.Reason reason = Failure.Reason.OUTAGE;
        try {
            socket.getOutputStream().write(new LDAPMessage(1, request).encode().encode());
            ASN1StreamReader responses = new ASN1StreamReader(socket.getInputStream(), MAX_RESPONSE_BYTES);
            if (LDAPMessage.readLDAPResponseFrom(responses, false) instanceof LDAPResult result) {
                return result;
            }
        } catch (IOException | LDAPException e) {
            if (LdapErrors.causedBy(e, SocketTimeoutException.class)) {
                throw new DiagnosedException(LdapErrors.TIMED_OUT);
            }
            reason = LdapErrors.reasonOfHandshake(e);
        }
        if (socket instanceof SSLSocket) {
            // Under TLS 1.3 a client learns only now that its certificate was refused.
            throw DiagnosedException.cut(
                    reason,
                    "the server closed the connection. If it asks for a certificate, set cert-file and key-file.");
        }
        throw DiagnosedException.cut(
                reason,
                "the server closed the connection, or does not speak LDAP. Check the port; one that speaks TLS needs ldaps://.");
    }

    static void requireBound(LDAPResult result) throws DiagnosedException {
        if (!succeeded(result)) {
            throw new DiagnosedException(
                    LdapErrors.reasonOfBind(result.getResultCode()), LdapErrors.explain(new LDAPException(result)));
        }
    }

    static boolean succeeded(LDAPResult result) {
        return result.getResultCode().equals(ResultCode.SUCCESS);
    }
}
