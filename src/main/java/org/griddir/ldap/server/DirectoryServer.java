package org.griddir.ldap.server;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.griddir.ldap.connect.ServerUrl;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;

/** A running embedded directory. */
public final class DirectoryServer implements AutoCloseable {
    private static final int BACKLOG = 1000;

    private final ServedData data;
    private final ClientConnections connections;
    private final List<ServerUrl> urls = new ArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    private DirectoryServer(ServerContext context) {
        this.data = context.data();
        this.connections = new ClientConnections(context);
    }

    /** Returns once clients can connect. What the operator should know goes to the notes. */
    public static DirectoryServer start(ServeOptions options, Settings settings, Consumer<String> notes) {
        return start(options, settings, notes, ServeLimits.ofThisProcess());
    }

    static DirectoryServer start(ServeOptions options, Settings settings, Consumer<String> notes, ServeLimits limits) {
        ListenAddress plain = ListenAddress.parse(options.listen());
        Optional<ListenAddress> ldaps = options.listenLdaps().map(ListenAddress::parse);
        Optional<SSLContext> tls = Optional.empty();
        if (options.identity().isPresent()) {
            tls = Optional.of(TlsContexts.forServer(options.identity().get()));
        }
        ServedData data = ServedData.load(options, limits, notes);
        ServerAccounts accounts;
        try {
            accounts = new ServerAccounts(data, options, settings, notes);
        } catch (Failure e) {
            data.close();
            throw e;
        }
        DirectoryServer server = new DirectoryServer(new ServerContext(data, accounts, tls, limits));
        try {
            server.listen(plain, false);
            if (ldaps.isPresent()) {
                server.listen(ldaps.get(), true);
            }
            return server;
        } catch (Failure e) {
            server.close();
            throw e;
        }
    }

    private void listen(ListenAddress address, boolean ldaps) {
        try {
            ServerSocket listener = new ServerSocket(address.port(), BACKLOG, InetAddress.getByName(address.host()));
            connections.acceptFrom(listener, ldaps);
            urls.add(new ServerUrl(
                    ldaps, address.host(), listener.getLocalPort(), data.tree().base()));
        } catch (IOException e) {
            throw Failure.wrong("cannot listen on " + address + ": " + e.getMessage()
                    + ". Give --listen an address of this host and a free port; port 0 picks one.");
        }
    }

    /** That of plain LDAP and StartTLS, then that of LDAPS if there is one. */
    public List<String> urls() {
        return urls.stream().map(ServerUrl::toString).toList();
    }

    /** Serves until a signal or an interrupt, and leaves the store as one file. */
    public void serveUntilStopped(Runnable whenReady) {
        Runtime.getRuntime().addShutdownHook(new Thread(data::close));
        whenReady.run();
        try {
            closed.await();
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        data.close();
        connections.close();
        closed.countDown();
    }
}
