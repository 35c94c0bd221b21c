package org.griddir.directory;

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
import org.griddir.settings.Option;
import org.griddir.settings.Settings;

/** Connects, secures and binds. It makes the socket itself, because the SDK's timeouts do not bound a TLS handshake. */
final class Opener {
    // One group may list a million hosts.
    private static final int MAX_MESSAGE_BYTES = 128 << 20;

    private final Settings settings;
    private final Login login;
    private final boolean startTls;
    private final boolean allowCleartext;

    Opener(Settings settings) {
        this.settings = settings;
        this.login = Login.from(settings);
        this.startTls = settings.isOn(Option.STARTTLS);
        this.allowCleartext = settings.isOn(Option.ALLOW_CLEARTEXT);
    }

    LDAPConnection open(ServerUrl server, Duration wait) throws LDAPException {
        boolean encrypted = server.ldaps() || startTls;
        InetAddress address = resolve(server.host());
        if (login instanceof Login.Password && !encrypted && !address.isLoopbackAddress() && !allowCleartext) {
            throw new Explained(
                    "the password would leave this machine in clear, so it was not sent. Use ldaps://, set starttls, or set allow-cleartext.");
        }
        int millis = (int) wait.toMillis();
        Socket socket = connect(server, address, encrypted, millis);
        LDAPConnection connection = new LDAPConnection(new ConnectedSocket(socket), options(millis));
        try {
            connection.connect(server.host(), address, server.port(), 0);
            login.bind(connection, server, encrypted);
            return connection;
        } catch (LDAPException e) {
            connection.close();
            throw new Explained(Faults.ofBind(e, encrypted));
        }
    }

    private static InetAddress resolve(String host) throws LDAPException {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new Explained("the name " + host + " does not resolve. Check its spelling, and this host's DNS.");
        }
    }

    private Socket connect(ServerUrl server, InetAddress address, boolean encrypted, int millis) throws LDAPException {
        Optional<Tls> tls = encrypted ? Optional.of(new Tls(settings)) : Optional.empty();
        Socket socket = new Socket();
        try {
            socket.connect(new InetSocketAddress(address, server.port()), millis);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(millis);
            return tls.isPresent() ? tls.get().secure(socket, server) : socket;
        } catch (IOException | LDAPException e) {
            discard(socket);
            throw new Explained(reason(e));
        }
    }

    private static void discard(Socket socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // The fault that led here is the one to report.
        }
    }

    private static String reason(Exception fault) {
        if (fault instanceof LDAPException ldap) {
            return Faults.explain(ldap);
        }
        if (fault instanceof SocketTimeoutException) {
            return Faults.SILENT;
        }
        return "cannot connect: " + String.valueOf(fault.getMessage()).toLowerCase(Locale.ROOT)
                + (fault instanceof ConnectException
                        ? ". Check that the server runs, and the port in the url."
                        : ". Check the network.");
    }

    private static LDAPConnectionOptions options(int millis) {
        LDAPConnectionOptions options = new LDAPConnectionOptions();
        options.setResponseTimeoutMillis(millis);
        options.setUseLinger(false, 0);
        options.setMaxMessageSize(MAX_MESSAGE_BYTES);
        return options;
    }
}
