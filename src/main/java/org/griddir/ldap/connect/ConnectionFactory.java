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
import java.util.List;
import java.util.Locale;
import org.griddir.model.Failure;
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Connects, secures and binds. It makes the socket itself, because the SDK's timeouts do not bound a TLS handshake. */
final class ConnectionFactory {
    // One group may list a million hosts.
    private static final int MAX_MESSAGE_BYTES = 128 << 20;

    private final Settings settings;
    private final BindMethod bindMethod;
    private final boolean startTls;
    private final boolean allowCleartext;

    ConnectionFactory(Settings settings) {
        this.settings = settings;
        this.bindMethod = BindMethod.from(settings);
        this.startTls = settings.isOn(Option.STARTTLS);
        this.allowCleartext = settings.isOn(Option.ALLOW_CLEARTEXT);
    }

    LDAPConnection open(ServerUrl server, InetAddress address, Duration timeout) throws LDAPException {
        ClientTls tls = server.ldaps() || startTls ? new ClientTls(settings, server) : null;
        if (tls == null && bindMethod instanceof BindMethod.Password) {
            requireCleartextAllowed(server, address);
        }
        Socket plain = tls == null && bindMethod instanceof KerberosBind ? new SaslSocket() : new Socket();
        try {
            connect(plain, new InetSocketAddress(address, server.port()), (int) timeout.toMillis());
            Socket socket = tls == null ? plain : tls.secure(plain);
            bindMethod.bind(socket, server);
            LDAPConnection connection = new LDAPConnection(new ConnectedSocketFactory(socket), options());
            connection.connect(server.host(), address, server.port(), 0);
            return connection;
        } catch (LDAPException e) {
            closeQuietly(plain);
            throw e;
        }
    }

    private void requireCleartextAllowed(ServerUrl server, InetAddress address) throws DiagnosedException {
        if (allowCleartext || (address.isLoopbackAddress() && LocalNames.isThisMachine(server.host()))) {
            return;
        }
        throw new DiagnosedException(
                Failure.Reason.UNVERIFIED,
                "the password would leave this machine in clear, so it was not sent. Use ldaps://, set starttls, or set allow-cleartext.");
    }

    static List<InetAddress> resolve(String host) throws LDAPException {
        try {
            return List.of(InetAddress.getAllByName(host));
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
            throw new DiagnosedException(LdapErrors.TIMED_OUT);
        } catch (ConnectException e) {
            throw cannotConnect(e, "Check that the server runs, and the port in the url.");
        } catch (IOException e) {
            throw cannotConnect(e, "Check the network.");
        }
    }

    private static DiagnosedException cannotConnect(IOException error, String fix) {
        return new DiagnosedException(
                "cannot connect: " + String.valueOf(error.getMessage()).toLowerCase(Locale.ROOT) + ". " + fix);
    }

    private static void closeQuietly(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // The error that led here is the one to report.
        }
    }

    private static LDAPConnectionOptions options() {
        LDAPConnectionOptions options = new LDAPConnectionOptions();
        options.setUseLinger(false, 0);
        options.setMaxMessageSize(MAX_MESSAGE_BYTES);
        return options;
    }
}
