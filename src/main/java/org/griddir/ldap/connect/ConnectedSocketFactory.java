package org.griddir.ldap.connect;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.SocketFactory;

/** Hands the SDK a socket that is already connected, whatever address it asks for. */
final class ConnectedSocketFactory extends SocketFactory {
    private final Socket socket;

    ConnectedSocketFactory(Socket socket) {
        this.socket = new OpaqueSocket(socket);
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

    /**
     * Hides that a socket speaks TLS. The SDK starts a handshake on any SSLSocket, which on an open one is a key update
     * or a renegotiation, and after that slapd now and then closes a connection on which it has several searches to answer.
     */
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // The real socket does its own locking.
    private static final class OpaqueSocket extends Socket {
        private final Socket real;

        OpaqueSocket(Socket real) {
            this.real = real;
        }

        @Override
        public InputStream getInputStream() throws IOException {
            return real.getInputStream();
        }

        @Override
        public OutputStream getOutputStream() throws IOException {
            return real.getOutputStream();
        }

        @Override
        public boolean isConnected() {
            return real.isConnected();
        }

        @Override
        public boolean isClosed() {
            return real.isClosed();
        }

        @Override
        public void setSoTimeout(int millis) throws SocketException {
            real.setSoTimeout(millis);
        }

        @Override
        public int getSoTimeout() throws SocketException {
            return real.getSoTimeout();
        }

        @Override
        public void setKeepAlive(boolean on) throws SocketException {
            real.setKeepAlive(on);
        }

        @Override
        public void setReuseAddress(boolean on) throws SocketException {
            real.setReuseAddress(on);
        }

        @Override
        public void setSoLinger(boolean on, int seconds) throws SocketException {
            real.setSoLinger(on, seconds);
        }

        @Override
        public void setTcpNoDelay(boolean on) throws SocketException {
            real.setTcpNoDelay(on);
        }

        @Override
        public void close() throws IOException {
            real.close();
            super.close();
        }
    }
}
