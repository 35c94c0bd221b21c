package org.griddir.ldap.connect;

import com.sun.security.auth.module.Krb5LoginModule;
import com.unboundid.asn1.ASN1OctetString;
import com.unboundid.ldap.protocol.BindRequestProtocolOp;
import com.unboundid.ldap.sdk.BindResult;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPResult;
import com.unboundid.ldap.sdk.ResultCode;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import javax.security.auth.Subject;
import javax.security.auth.login.LoginException;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslClient;
import javax.security.sasl.SaslException;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * SASL GSSAPI, from a keytab or from the user's ticket. The SDK's own request would write a JAAS file to /tmp, and take
 * a server's word for success before the server had proved who it is.
 */
final class KerberosBind implements BindMethod {
    private final Settings settings;
    private final Optional<Path> keytab;
    private @Nullable Subject subject;

    KerberosBind(Settings settings) {
        this.settings = settings;
        this.keytab = settings.path(Option.KEYTAB);
        if (keytab.isPresent() && !Files.isReadable(keytab.get())) {
            throw Failure.wrong("cannot read the keytab " + keytab.get() + ": it is missing, or not this user's");
        }
    }

    @Override
    @SuppressWarnings("removal") // Its successor, callAs, needs Java 18.
    public void bind(Socket socket, ServerUrl server) throws LDAPException {
        if (subject == null) {
            subject = logIn();
        }
        try {
            Subject.doAs(subject, (PrivilegedExceptionAction<Void>) () -> {
                negotiate(socket, server);
                return null;
            });
        } catch (PrivilegedActionException e) {
            if (e.getCause() instanceof DiagnosedException fault) {
                throw fault;
            }
            throw new DiagnosedException(
                    reasonOf(e.getException()),
                    "the Kerberos bind failed (" + reason(e.getException()) + "). The KDC must know ldap/"
                            + server.host()
                            + ", and the server must offer GSSAPI and hold that principal's current keys.");
        }
    }

    private Subject logIn() throws LDAPException {
        // MIT's tools honour this variable; the JDK has a property instead.
        variable("KRB5_CONFIG").ifPresent(file -> System.setProperty("java.security.krb5.conf", file));
        Map<String, String> options = new TreeMap<>(Map.of("doNotPrompt", "true", "refreshKrb5Config", "true"));
        options.putAll(keytab.isPresent() ? fromKeytab(keytab.get()) : fromTicket());
        Subject user = new Subject();
        Krb5LoginModule module = new Krb5LoginModule();
        module.initialize(user, null, new HashMap<>(), options);
        try {
            module.login();
            module.commit();
            return user;
        } catch (LoginException e) {
            throw new DiagnosedException(
                    reasonOf(e),
                    keytab.map(file -> "cannot log in to Kerberos as " + options.get("principal") + " ("
                                    + reason(e) + "). Check principal against klist -k " + file
                                    + ", the KDC in krb5.conf, and this host's clock.")
                            .orElse(
                                    "there is no Kerberos ticket in a file cache. Run kinit, or set keytab and principal."));
        }
    }

    private Map<String, String> fromKeytab(Path file) throws LDAPException {
        String principal = settings.get(Option.PRINCIPAL).orElse("host/_HOST");
        try {
            String named = principal.contains("_HOST")
                    ? principal.replace(
                            "_HOST",
                            InetAddress.getLocalHost().getCanonicalHostName().toLowerCase(Locale.ROOT))
                    : principal;
            return Map.of("useKeyTab", "true", "keyTab", file.toString(), "principal", named);
        } catch (UnknownHostException e) {
            throw new DiagnosedException(
                    "this host's name does not resolve, so _HOST is unknown. Write the principal in full.");
        }
    }

    private Map<String, String> fromTicket() {
        Map<String, String> options = new TreeMap<>(Map.of("useTicketCache", "true"));
        variable("KRB5CCNAME").ifPresent(cache -> options.put("ticketCache", cache.replaceFirst("^FILE:", "")));
        return options;
    }

    private static void negotiate(Socket socket, ServerUrl server) throws LDAPException, SaslException {
        // Without TLS, Kerberos itself must keep the answers from being changed on their way.
        Map<String, String> wishes = Map.of(
                Sasl.SERVER_AUTH, "true", Sasl.QOP, socket instanceof SaslSocket ? "auth-conf,auth-int" : "auth");
        SaslClient client = Sasl.createSaslClient(new String[] {"GSSAPI"}, null, "ldap", server.host(), wishes, null);
        Optional<byte[]> challenge = Optional.of(new byte[0]);
        while (challenge.isPresent()) {
            challenge = send(socket, client.evaluateChallenge(challenge.get()));
        }
        if (!client.isComplete()) {
            throw new SaslException("the server did not prove who it is");
        }
        if (socket instanceof SaslSocket sealed) {
            sealed.seal(client);
        }
    }

    /** The server's next challenge; none once it is content. */
    private static Optional<byte[]> send(Socket socket, byte @Nullable [] token) throws LDAPException {
        LDAPResult result = Handshake.ask(
                socket, new BindRequestProtocolOp("", "GSSAPI", token == null ? null : new ASN1OctetString(token)));
        if (result instanceof BindResult step && step.getResultCode().equals(ResultCode.SASL_BIND_IN_PROGRESS)) {
            ASN1OctetString challenge = step.getServerSASLCredentials();
            return Optional.of(challenge == null ? new byte[0] : challenge.getValue());
        }
        if (!Handshake.succeeded(result)) {
            throw new LDAPException(result);
        }
        return Optional.empty();
    }

    private static Failure.Reason reasonOf(Exception fault) {
        if (fault instanceof LDAPException ldap) {
            return LdapErrors.reasonOfBind(ldap.getResultCode());
        }
        boolean kdcIsDown = LdapErrors.causedBy(fault, SocketException.class)
                || LdapErrors.causedBy(fault, SocketTimeoutException.class)
                || LdapErrors.causedBy(fault, UnknownHostException.class);
        return kdcIsDown ? Failure.Reason.OUTAGE : Failure.Reason.REFUSED;
    }

    private static String reason(Exception fault) {
        if (fault instanceof LDAPException ldap) {
            return LdapErrors.serverSaid(ldap);
        }
        String message = String.valueOf(
                Objects.requireNonNullElse(fault.getCause(), fault).getMessage());
        return message.startsWith("Unable to obtain password") ? "the keytab has no key for it" : message.strip();
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(settings.environment().get(name)).filter(value -> !value.isEmpty());
    }
}
