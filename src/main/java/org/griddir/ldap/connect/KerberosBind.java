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
            if (e.getCause() instanceof DiagnosedException error) {
                throw error;
            }
            throw new DiagnosedException(
                    reasonOf(e.getException()),
                    "the Kerberos bind failed (" + describe(e.getException()) + "). The KDC must know ldap/"
                            + server.host()
                            + ", and the server must offer GSSAPI and hold that principal's current keys.");
        }
    }

    private Subject logIn() throws LDAPException {
        // MIT's tools honour this variable; the JDK has a property instead.
        String configFile = variable("KRB5_CONFIG");
        if (!configFile.isEmpty()) {
            System.setProperty("java.security.krb5.conf", configFile);
        }
        Map<String, String> options = new TreeMap<>(Map.of("doNotPrompt", "true", "refreshKrb5Config", "true"));
        options.putAll(keytab.isPresent() ? keytabOptions(keytab.get()) : ticketOptions());
        Subject user = new Subject();
        Krb5LoginModule module = new Krb5LoginModule();
        module.initialize(user, null, new HashMap<>(), options);
        try {
            module.login();
            module.commit();
            return user;
        } catch (LoginException e) {
            if (keytab.isEmpty()) {
                throw new DiagnosedException(
                        reasonOf(e),
                        "there is no Kerberos ticket in a file cache. Run kinit, or set keytab and principal.");
            }
            throw new DiagnosedException(
                    reasonOf(e),
                    "cannot log in to Kerberos as " + options.get("principal") + " (" + describe(e)
                            + "). Check principal against klist -k " + keytab.get()
                            + ", the KDC in krb5.conf, and this host's clock.");
        }
    }

    private Map<String, String> keytabOptions(Path file) throws LDAPException {
        String principal = settings.get(Option.PRINCIPAL).orElse("host/_HOST");
        if (principal.contains("_HOST")) {
            principal = principal.replace("_HOST", canonicalHostName());
        }
        return Map.of("useKeyTab", "true", "keyTab", file.toString(), "principal", principal);
    }

    private static String canonicalHostName() throws DiagnosedException {
        try {
            return InetAddress.getLocalHost().getCanonicalHostName().toLowerCase(Locale.ROOT);
        } catch (UnknownHostException e) {
            throw new DiagnosedException(
                    "this host's name does not resolve, so _HOST is unknown. Write the principal in full.");
        }
    }

    private Map<String, String> ticketOptions() {
        String cache = variable("KRB5CCNAME");
        if (cache.isEmpty()) {
            return Map.of("useTicketCache", "true");
        }
        return Map.of("useTicketCache", "true", "ticketCache", cache.replaceFirst("^FILE:", ""));
    }

    private static void negotiate(Socket socket, ServerUrl server) throws LDAPException, SaslException {
        // Without TLS, Kerberos itself must keep the answers from being changed on their way.
        Map<String, String> properties = Map.of(
                Sasl.SERVER_AUTH, "true", Sasl.QOP, socket instanceof SaslSocket ? "auth-conf,auth-int" : "auth");
        SaslClient client =
                Sasl.createSaslClient(new String[] {"GSSAPI"}, null, "ldap", server.host(), properties, null);
        Optional<byte[]> challenge = Optional.of(new byte[0]);
        while (challenge.isPresent()) {
            challenge = send(socket, client.evaluateChallenge(challenge.get()));
        }
        if (!client.isComplete()) {
            throw new SaslException("the server did not prove who it is");
        }
        if (socket instanceof SaslSocket sasl) {
            sasl.protectWith(client);
        }
    }

    /** The server's next challenge; none once the bind has succeeded. */
    private static Optional<byte[]> send(Socket socket, byte @Nullable [] token) throws LDAPException {
        LDAPResult result = Handshake.send(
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

    private static Failure.Reason reasonOf(Exception error) {
        if (error instanceof LDAPException ldap) {
            return LdapErrors.reasonOfBind(ldap.getResultCode());
        }
        boolean kdcIsDown = LdapErrors.causedBy(error, SocketException.class)
                || LdapErrors.causedBy(error, SocketTimeoutException.class)
                || LdapErrors.causedBy(error, UnknownHostException.class);
        return kdcIsDown ? Failure.Reason.OUTAGE : Failure.Reason.REFUSED;
    }

    private static String describe(Exception error) {
        if (error instanceof LDAPException ldap) {
            return LdapErrors.serverMessage(ldap);
        }
        String message = String.valueOf(
                Objects.requireNonNullElse(error.getCause(), error).getMessage());
        return message.startsWith("Unable to obtain password") ? "the keytab has no key for it" : message.strip();
    }

    private String variable(String name) {
        return settings.environment().getOrDefault(name, "");
    }
}
