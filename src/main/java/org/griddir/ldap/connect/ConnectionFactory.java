package org.griddir.ldap.connect;

import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Connects, secures and binds. It makes the socket itself, because the SDK's timeouts do not bound a TLS handshake. */
final class ConnectionFactory {
    // One group may list a million hosts.
    private static final int MAX_MESSAGE_BYTES = 128 << 20;

    private final Settings settings;
    private final BindMethod login;
    private final boolean startTls;
    private final boolean allowCleartext;

    ConnectionFactory(Settings settings) {
        this.settings = settings;
        this.login = BindMethod.from(settings);
        this.startTls = settings.isOn(Option.STARTTLS);
        this.allowCleartext = settings.isOn(Option.ALLOW_CLEARTEXT);
    }

    LDAPConnection open(ServerUrl server, Duration wait) throws LDAPException {
        Optional<ClientTls> tls = server.ldaps() || startTls ? Optional.of(new ClientTls(settings)) : Optional.empty();
        InetAddress address = resolve(server.host());
        if (login instanceof BindMethod.Password
                && tls.isEmpty()
                && !allowCleartext
                && !(address.isLoopbackAddress() && LocalNames.isThisMachine(server.host()))) {
            throw new DiagnosedException(
                    Failure.Reason.UNVERIFIED,
                    "the password would leave this machine in clear, so it was not sent. Use ldaps://, set starttls, or set allow-cleartext.");
        }
        Socket plain = login instanceof KerberosBind && tls.isEmpty() ? new SaslSocket() : new Socket();
        try {
            connect(plain, new InetSocketAddress(address, server.port()), (int) wait.toMillis());
            Socket socket = tls.isPresent() ? tls.get().secure(plain, server) : plain;
            login.bind(socket, server);
            LDAPConnection connection = new LDAPConnection(new ConnectedSocketFactory(socket), options());
            connection.connect(server.host(), address, server.port(), 0);
            return connection;
        } catch (LDAPException e) {
            discard(plain);
            throw e;
        }
    }

    private static InetAddress resolve(String host) throws LDAPException {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new DiagnosedException(
                    "the name " + host + " does not resolve. Check its spelling, and this host's DNS.");
        }
    }

    private static void connect(Socket socket, InetSocketAddress address, int millis) throws LDAPException {
        try {
            socket.connect(address, millis);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(millis);
        } catch (SocketTimeoutException e) {
            throw new DiagnosedException(LdapErrors.SILENT);
        } catch (IOException e) {
            throw new DiagnosedException(
                    "cannot connect: " + String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT)
                            + (e instanceof ConnectException
                                    ? ". Check that the server runs, and the port in the url."
                                    : ". Check the network."));
        }
    }

    private static void discard(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // The fault that led here is the one to report.
        }
    }

    private static LDAPConnectionOptions options() {
        LDAPConnectionOptions options = new LDAPConnectionOptions();
        options.setUseLinger(false, 0);
        options.setMaxMessageSize(MAX_MESSAGE_BYTES);
        return options;
    }
}
