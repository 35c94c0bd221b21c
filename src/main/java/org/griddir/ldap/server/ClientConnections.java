package org.griddir.ldap.server;

import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.griddir.model.Failure;

/**
 * Gives each client a thread, within the limits on connections and idle time. When all places are taken, a new client
 * waits for one, or gets that of a reader who has stalled, so stalled readers cannot keep hosts out.
 */
final class ClientConnections implements AutoCloseable {
    private static final Duration STALLED = Duration.ofSeconds(1);
    private static final Duration PAUSE = Duration.ofMillis(20);

    private final ServerContext server;
    private final Set<ClientConnection> open = ConcurrentHashMap.newKeySet();
    private final Semaphore places;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(ClientConnections::daemonThread);
    private final List<ServerSocket> listeners = new ArrayList<>();
    private final List<Thread> acceptors = new ArrayList<>();

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    ClientConnections(ServerContext server) {
        this.server = server;
        this.places = new Semaphore(server.limits().connections());
        timer.scheduleWithFixedDelay(this::cutIdle, 1, 1, TimeUnit.SECONDS);
    }

    void acceptFrom(ServerSocket listener, boolean ldaps) {
        Thread acceptor = daemonThread(() -> {
            while (!listener.isClosed()) {
                try {
                    admit(listener.accept(), ldaps);
                } catch (IOException e) {
                    // The process may be out of file descriptors for the moment.
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            }
        });
        listeners.add(listener);
        acceptors.add(acceptor);
        acceptor.start();
    }

    private void admit(Socket socket, boolean ldaps) throws IOException {
        try {
            while (!places.tryAcquire()) {
                cutLongestStalledReader();
                if (places.tryAcquire(PAUSE.toMillis(), TimeUnit.MILLISECONDS)) {
                    break;
                }
            }
        } catch (InterruptedException closing) {
            socket.close();
            return;
        }
        ClientConnection connection;
        try {
            connection = new ClientConnection(socket);
        } catch (IOException e) {
            places.release();
            socket.close();
            return;
        }
        open.add(connection);
        daemonThread(() -> serve(connection, ldaps)).start();
    }

    private void serve(ClientConnection connection, boolean ldaps) {
        try {
            if (ldaps) {
                connection.startTls(server.tls().orElseThrow());
            }
            new ClientSession(server, connection).run();
            connection.close();
        } catch (IOException e) {
            // The client has gone, was cut, or does not speak LDAP.
        } finally {
            connection.cut();
            open.remove(connection);
            places.release();
        }
    }

    private void cutLongestStalledReader() {
        ClientConnection longest = null;
        Duration longestWait = STALLED;
        for (ClientConnection connection : open) {
            Duration waited = connection.waited();
            if (!connection.isAdmin() && waited.compareTo(longestWait) > 0) {
                longest = connection;
                longestWait = waited;
            }
        }
        if (longest != null) {
            longest.cut();
        }
    }

    private void cutIdle() {
        ServeLimits limits = server.limits();
        for (ClientConnection connection : open) {
            if (connection.waited().compareTo(connection.isAdmin() ? limits.adminIdle() : limits.idle()) > 0) {
                connection.cut();
            }
        }
    }

    private static Thread daemonThread(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void close() {
        timer.shutdownNow();
        try {
            for (ServerSocket listener : listeners) {
                listener.close();
            }
            for (Thread acceptor : acceptors) {
                acceptor.interrupt();
                acceptor.join();
            }
        } catch (IOException e) {
            throw Failure.cannot("stop listening", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            open.forEach(ClientConnection::cut);
        }
    }
}
