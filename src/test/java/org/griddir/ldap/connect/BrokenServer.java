package org.griddir.ldap.connect;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Scratch;

/** A port on loopback that passes a real server's answers on for a while, and then fails. */
final class BrokenServer implements AutoCloseable {
    private final ServerSocket listener =
            Scratch.unchecked(() -> new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));

    private final AtomicInteger accepted = new AtomicInteger();

    /** The kernel accepts connections, and nobody ever reads them. */
    static BrokenServer hung() {
        return new BrokenServer();
    }

    /** After so many bytes it cuts the connection, or else falls silent. */
    static BrokenServer after(int bytes, boolean cuts, LdapServer real) {
        BrokenServer server = new BrokenServer();
        inBackground(() -> {
            while (true) {
                Socket client = server.listener.accept();
                inBackground(() -> relay(client, real.port(), bytes, cuts));
            }
        });
        return server;
    }

    /** Cuts its first connections after so many bytes, and passes all later ones on whole. */
    static BrokenServer cuttingFirst(int connections, int bytes, int port) {
        BrokenServer server = new BrokenServer();
        inBackground(() -> {
            while (true) {
                Socket client = server.listener.accept();
                int passed = server.accepted.incrementAndGet() <= connections ? bytes : Integer.MAX_VALUE;
                inBackground(() -> relay(client, port, passed, true));
            }
        });
        return server;
    }

    private static long relay(Socket client, int port, int bytes, boolean cuts) throws IOException {
        try (client;
                Socket upstream = new Socket(InetAddress.getLoopbackAddress(), port)) {
            inBackground(() -> client.getInputStream().transferTo(upstream.getOutputStream()));
            for (int passed = 0; passed < bytes; passed++) {
                int next = upstream.getInputStream().read();
                if (next < 0) {
                    return 0;
                }
                client.getOutputStream().write(next);
            }
            return cuts ? 0 : upstream.getInputStream().transferTo(OutputStream.nullOutputStream());
        }
    }

    int port() {
        return listener.getLocalPort();
    }

    int connections() {
        return accepted.get();
    }

    private static void inBackground(Callable<?> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }

    String url(String scheme) {
        return scheme + "://127.0.0.1:" + listener.getLocalPort() + "/" + LdapServer.BASE;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
