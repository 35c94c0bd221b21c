package org.griddir.ldap.server;

import com.unboundid.ldap.listener.LDAPListener;
import com.unboundid.ldap.listener.LDAPListenerConfig;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import javax.net.ServerSocketFactory;
import javax.net.ssl.SSLContext;
import org.griddir.ldap.connect.ServerUrl;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;

/** A running embedded directory. */
public final class DirectoryServer implements AutoCloseable {
    // One group may list a million hosts.
    private static final int MAX_REQUEST_BYTES = 128 << 20;

    private final ServedData data;
    private final List<LDAPListener> listeners = new ArrayList<>();
    private final List<ServerUrl> urls = new ArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);

    private DirectoryServer(ServedData data) {
        this.data = data;
    }

    /** Returns once clients can connect. What the operator should know goes to the notes. */
    public static DirectoryServer start(ServeOptions options, Settings settings, Consumer<String> notes) {
        ListenAddress plain = ListenAddress.parse(options.listen());
        Optional<ListenAddress> ldaps = options.listenLdaps().map(ListenAddress::parse);
        Optional<SSLContext> tls = Optional.empty();
        if (options.identity().isPresent()) {
            tls = Optional.of(TlsContexts.context(options.identity(), Optional.empty()));
        }
        ServedData data = ServedData.load(options, notes);
        DirectoryServer server = new DirectoryServer(data);
        try {
            ServerContext context = new ServerContext(data, new ServerAccounts(data, options, settings, notes), tls);
            server.listen(plain, false, ServerSocketFactory.getDefault(), context);
            if (ldaps.isPresent()) {
                server.listen(ldaps.get(), true, tls.orElseThrow().getServerSocketFactory(), context);
            }
            return server;
        } catch (Failure e) {
            server.close();
            throw e;
        }
    }

    private void listen(ListenAddress address, boolean ldaps, ServerSocketFactory sockets, ServerContext context) {
        LDAPListenerConfig config = new LDAPListenerConfig(address.port(), new ClientSession(context, null));
        config.setServerSocketFactory(sockets);
        config.setMaxMessageSizeBytes(MAX_REQUEST_BYTES);
        config.setUseLinger(false);
        try {
            config.setListenAddress(InetAddress.getByName(address.host()));
            LDAPListener listener = new LDAPListener(config);
            listener.startListening();
            listeners.add(listener);
            urls.add(new ServerUrl(
                    ldaps, address.host(), listener.getListenPort(), data.tree().base()));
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
        listeners.forEach(listener -> listener.shutDown(true));
        closed.countDown();
    }
}
