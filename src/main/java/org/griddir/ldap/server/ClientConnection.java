package org.griddir.ldap.server;

import com.unboundid.ldap.protocol.LDAPMessage;
import com.unboundid.ldap.sdk.Entry;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.time.Duration;
import javax.net.ssl.SSLContext;

/** One client's socket, and for how long the server has been waiting on it. */
final class ClientConnection {
    private final Socket plain;
    private Socket socket;
    private InputStream in;
    private OutputStream out;
    private volatile long waitingSince = System.nanoTime();
    private volatile boolean waiting = true;
    private volatile boolean admin;

    ClientConnection(Socket plain) throws IOException {
        plain.setTcpNoDelay(true);
        this.plain = plain;
        this.socket = plain;
        this.in = new BufferedInputStream(plain.getInputStream());
        this.out = new BufferedOutputStream(plain.getOutputStream());
    }

    Socket socket() {
        return socket;
    }

    /** Whatever came in clear and is still unread is dropped. */
    void startTls(SSLContext tls) throws IOException {
        socket = tls.getSocketFactory().createSocket(plain, null, true);
        in = new BufferedInputStream(socket.getInputStream());
        out = new BufferedOutputStream(socket.getOutputStream());
    }

    /** The wait lasts until {@link #stopWaiting}, so a client gains no time by sending a byte now and then. */
    RawRequest nextRequest() throws IOException {
        startWaiting();
        return RawRequest.next(in);
    }

    void send(LDAPMessage message) throws IOException {
        startWaiting();
        out.write(message.encode().encode());
        out.flush();
        stopWaiting();
    }

    void send(int id, Entry entry) throws IOException {
        startWaiting();
        EntryEncoder.write(id, entry, out);
        stopWaiting();
    }

    private void startWaiting() {
        waitingSince = System.nanoTime();
        waiting = true;
    }

    void stopWaiting() {
        waiting = false;
    }

    /** Zero while the server is at work on a request. */
    Duration waited() {
        return waiting ? Duration.ofNanos(System.nanoTime() - waitingSince) : Duration.ZERO;
    }

    boolean isAdmin() {
        return admin;
    }

    void setAdmin(boolean isAdmin) {
        admin = isAdmin;
    }

    /** Ends TLS in good order, which may wait for the client. */
    void close() throws IOException {
        startWaiting();
        socket.close();
    }

    /** From any thread, and at once. */
    void cut() {
        try {
            plain.close();
        } catch (IOException e) {
            // Nothing more can be done for this socket.
        }
    }
}
