package org.griddir.ldap.connect;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Scratch;

/** A port on loopback that passes a real server's answers on for a while, and then fails. */
final class BrokenServer implements AutoCloseable {
    private final ServerSocket listener =
            Scratch.unchecked(() -> new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));

    /** The kernel accepts connections, and nobody ever reads them. */
    static BrokenServer hung() {
        return new BrokenServer();
    }

    /** After so many bytes it cuts the connection, or else falls silent. */
    static BrokenServer after(int bytes, boolean cuts, LdapServer real) {
        BrokenServer server = new BrokenServer();
        inBackground(() -> {
            try (Socket client = server.listener.accept();
                    Socket upstream = new Socket(InetAddress.getLoopbackAddress(), real.port())) {
                inBackground(() -> client.getInputStream().transferTo(upstream.getOutputStream()));
                for (int passed = 0; passed < bytes; passed++) {
                    client.getOutputStream().write(upstream.getInputStream().read());
                }
                return cuts ? 0 : upstream.getInputStream().transferTo(OutputStream.nullOutputStream());
            }
        });
        return server;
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
