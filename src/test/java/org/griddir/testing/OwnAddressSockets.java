package org.griddir.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.channels.SocketChannel;
import javax.net.SocketFactory;

/**
 * Runs inside the daemons of a {@link LiveHost}, and makes their connections come from that host's address. Masters
 * would otherwise see every worker as 127.0.0.1, and could neither place one in a rack nor exclude it.
 */
public final class OwnAddressSockets extends SocketFactory {
    static final String ADDRESS_FILE = "own-address";

    @Override
    public Socket createSocket() throws IOException {
        try (InputStream address = OwnAddressSockets.class.getResourceAsStream("/" + ADDRESS_FILE)) {
            return SocketChannel.open()
                    .bind(new InetSocketAddress(new String(address.readAllBytes(), UTF_8), 0))
                    .socket();
        }
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        Socket socket = createSocket();
        socket.connect(new InetSocketAddress(host, port));
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket(InetAddress.getByAddress(InetAddress.getAllByName(host)[0].getAddress()), port);
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket(host, port);
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket(host, port);
    }
}
