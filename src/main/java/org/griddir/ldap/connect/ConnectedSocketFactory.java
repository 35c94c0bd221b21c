package org.griddir.ldap.connect;

import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;

/** Hands the SDK a socket that is already connected, whatever address it asks for. */
final class ConnectedSocketFactory extends SocketFactory {
    private final Socket socket;

    ConnectedSocketFactory(Socket socket) {
        this.socket = socket;
    }

    @Override
    public Socket createSocket(String host, int port) {
        return socket;
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) {
        return socket;
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) {
        return socket;
    }
}
