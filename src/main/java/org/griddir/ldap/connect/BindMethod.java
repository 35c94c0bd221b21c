package org.griddir.ldap.connect;

import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.protocol.BindRequestProtocolOp;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ResultCode;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Optional;
import javax.net.ssl.SSLSocket;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** The ways to tell a server who is asking. */
sealed interface BindMethod permits BindMethod.Anonymous, BindMethod.Password, BindMethod.External, KerberosBind {
    void bind(Socket socket, ServerUrl server) throws LDAPException;

    static BindMethod from(Settings settings) {
        Optional<Path> passwordFile = settings.path(Option.PASSWORD_FILE);
        Optional<String> sasl = settings.get(Option.SASL);
        if (sasl.isPresent() && passwordFile.isPresent()) {
            throw Failure.usage(
                    "sasl and password-file are two ways to bind. Keep one; an empty flag, such as --sasl '', undoes a line of griddir.conf.");
        }
        if (sasl.isPresent()) {
            return sasl(sasl.get(), settings);
        }
        if (passwordFile.isPresent()) {
            return new Password(settings.get(Option.BIND_DN), passwordFile.get());
        }
        if (settings.get(Option.BIND_DN).isPresent()) {
            throw Failure.usage("bind-dn needs password-file, the file that holds that account's password");
        }
        return usesKerberos(settings) ? new KerberosBind(settings) : new Anonymous();
    }

    static boolean usesKerberos(Settings settings) {
        Optional<String> sasl = settings.get(Option.SASL);
        if (sasl.isPresent()) {
            return sasl.get().equalsIgnoreCase("gssapi");
        }
        return settings.get(Option.KEYTAB).isPresent()
                && settings.get(Option.PASSWORD_FILE).isEmpty();
    }

    private static BindMethod sasl(String mechanism, Settings settings) {
        if (mechanism.equalsIgnoreCase("gssapi")) {
            return new KerberosBind(settings);
        }
        if (!mechanism.equalsIgnoreCase("external")) {
            throw Failure.usage("sasl must be external or gssapi, not \"" + mechanism + "\"");
        }
        Optional<Path> certificate = settings.path(Option.CERT_FILE);
        if (certificate.isEmpty()) {
            throw Failure.usage("sasl external needs cert-file and key-file, which say who you are");
        }
        return new External(certificate.get());
    }

    /** LDAP asks for no bind here, but one shows at once whether the server is alive. */
    record Anonymous() implements BindMethod {
        @Override
        public void bind(Socket socket, ServerUrl server) throws LDAPException {
            Handshake.requireBound(Handshake.send(socket, new BindRequestProtocolOp("", "")));
        }
    }

    final class Password implements BindMethod {
        private final Optional<String> account;
        private final Path file;
        private final String password;

        Password(Optional<String> account, Path file) {
            this.account = account;
            this.file = file;
            this.password = PasswordFile.read(file);
        }

        @Override
        public void bind(Socket socket, ServerUrl server) throws LDAPException {
            String name = account.orElse(DnsDomain.defaultAdmin(server.base()).toString());
            LDAPResult result = Handshake.send(socket, new BindRequestProtocolOp(name, password));
            switch (result.getResultCode().intValue()) {
                case ResultCode.INVALID_DN_SYNTAX_INT_VALUE ->
                    throw new DiagnosedException(
                            Failure.Reason.REFUSED,
                            "the bind-dn \"" + name + "\" is not a DN. Write it in full, such as "
                                    + DnsDomain.defaultAdmin(server.base()));
                case ResultCode.INVALID_CREDENTIALS_INT_VALUE, ResultCode.NO_SUCH_OBJECT_INT_VALUE ->
                    throw new DiagnosedException(
                            Failure.Reason.REFUSED,
                            "wrong password for " + name + ", or no such account. Check bind-dn, and the password in "
                                    + file + ".");
                default -> Handshake.requireBound(result);
            }
        }
    }

    record External(Path certificate) implements BindMethod {
        @Override
        public void bind(Socket socket, ServerUrl server) throws LDAPException {
            if (!(socket instanceof SSLSocket)) {
                throw new DiagnosedException(
                        Failure.Reason.REFUSED,
                        "sasl external shows its certificate over TLS. Use ldaps://, or set starttls.");
            }
            LDAPResult result =
                    Handshake.send(socket, new BindRequestProtocolOp("", "EXTERNAL", new ASN1OctetString()));
            if (!Handshake.succeeded(result)) {
                throw new DiagnosedException(
                        LdapErrors.reasonOfBind(result.getResultCode()),
                        "the server did not accept the certificate " + certificate + " ("
                                + LdapErrors.serverMessage(new LDAPException(result))
                                + "). It must ask for client certificates, and trust the authority that signed this one.");
            }
        }
    }
}
