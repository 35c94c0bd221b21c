package org.griddir.ldap.connect;

import static org.griddir.ldap.connect.LdapErrors.causedBy;

import com.unboundid.ldap.protocol.ExtendedRequestProtocolOp;
import com.unboundid.ldap.protocol.ProtocolOp;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.security.cert.CertPathBuilderException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** The client's side of LDAPS and StartTLS. Chain and host name are always checked. */
final class ClientTls {
    private final ServerUrl server;
    private final SSLContext context;
    private final Optional<Path> caFile;

    ClientTls(Settings settings, ServerUrl server) throws DiagnosedException {
        this.server = server;
        Optional<TlsContexts.Identity> identity = TlsContexts.Identity.of(
                settings.path(Option.CERT_FILE), settings.path(Option.KEY_FILE), "key-file needs cert-file");
        this.caFile = settings.path(Option.CA_FILE);
        this.context = TlsContexts.forClient(identity, caFile, server.host());
    }

    Socket secure(Socket plain) throws LDAPException {
        ProtocolOp startTls = new ExtendedRequestProtocolOp(StartTLSExtendedRequest.STARTTLS_REQUEST_OID, null);
        if (!server.ldaps() && !Handshake.succeeded(Handshake.send(plain, startTls))) {
            throw new DiagnosedException(
                    "the server does not offer StartTLS. Give it a certificate, or use its ldaps:// port.");
        }
        try {
            SSLSocket socket =
                    (SSLSocket) context.getSocketFactory().createSocket(plain, server.host(), server.port(), true);
            SSLParameters parameters = socket.getSSLParameters();
            parameters.setEndpointIdentificationAlgorithm("LDAPS");
            socket.setSSLParameters(parameters);
            socket.startHandshake();
            return socket;
        } catch (IOException e) {
            if (causedBy(e, EOFException.class) || causedBy(e, SocketException.class)) {
                throw DiagnosedException.cut(LdapErrors.reasonOfHandshake(e), describe(e));
            }
            throw new DiagnosedException(LdapErrors.reasonOfHandshake(e), describe(e));
        }
    }

    private String describe(IOException error) {
        if (causedBy(error, SocketTimeoutException.class)) {
            return LdapErrors.TIMED_OUT;
        }
        if (causedBy(error, CertificateExpiredException.class)
                || causedBy(error, CertificateNotYetValidException.class)) {
            return "the server's certificate has expired or is not yet valid. Renew it, or set this host's clock.";
        }
        if (causedBy(error, CertPathBuilderException.class) || causedBy(error, CertPathValidatorException.class)) {
            return "the server's certificate is not trusted: no authority in "
                    + caFile.map(Path::toString).orElse("the JDK's list")
                    + " vouches for it. Set ca-file to the PEM certificate of the authority that signed it.";
        }
        // The JDK's name check throws this very class; its checks of the chain throw subclasses.
        if (error.getCause() != null && error.getCause().getClass() == CertificateException.class) {
            return "the server's certificate is not for the host name " + server.host()
                    + ". Put a name that it holds in the url, or reissue it with this name as a subjectAltName.";
        }
        return "the TLS handshake failed (" + error.getMessage()
                + "). If that port speaks plain LDAP, use ldap:// with starttls;"
                + " if the server asks for a certificate, set cert-file and key-file.";
    }
}
