package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.asn1.ASN1Element;
import com.unboundid.asn1.ASN1Exception;
import com.unboundid.asn1.ASN1Sequence;
import com.unboundid.ldap.protocol.LDAPMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.griddir.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Stands on loopback between griddir and a test's server, and shows each LDAP message to a gate. */
public final class Relay implements AutoCloseable {
    /** May hold a message for as long as it likes. To refuse one is to cut the connection. */
    public interface Gate {
        Gate OPEN = message -> true;

        boolean pass(Message message) throws InterruptedException;
    }

    public record Message(byte operation, int size) {
        public boolean isWrite() {
            return operation == LDAPMessage.PROTOCOL_OP_TYPE_ADD_REQUEST
                    || operation == LDAPMessage.PROTOCOL_OP_TYPE_MODIFY_REQUEST
                    || operation == LDAPMessage.PROTOCOL_OP_TYPE_DELETE_REQUEST;
        }

        public boolean isUnbind() {
            return operation == LDAPMessage.PROTOCOL_OP_TYPE_UNBIND_REQUEST;
        }
    }

    private final ServerSocket listener =
            Scratch.unchecked(() -> new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final LdapServer server;
    private final AtomicInteger writesUntilWithheld = new AtomicInteger();
    private final CountDownLatch withheldAnswered = new CountDownLatch(1);
    private volatile @Nullable Withheld withheld;

    private record Withheld(Socket upstream, ASN1Element messageId, ASN1Element message) {}

    public Relay(LdapServer server, Gate requests, Gate answers) {
        this.server = server;
        inBackground(() -> accept(requests, answers));
    }

    /** Keeps back one write, counted from 1, and its connection to the server. All else passes, as at a busy server. */
    public static Relay withholding(LdapServer server, int write) {
        Relay relay = new Relay(server, Gate.OPEN, Gate.OPEN);
        relay.writesUntilWithheld.set(write);
        return relay;
    }

    public boolean hasWithheld() {
        return withheld != null;
    }

    /** Sends the write that was kept back, and waits for the server's answer. */
    public void deliverWithheld() throws IOException, InterruptedException {
        Withheld write = Objects.requireNonNull(withheld);
        write.upstream().getOutputStream().write(write.message().encode());
        assertThat(withheldAnswered.await(4, TimeUnit.MINUTES))
                .as("the server answered")
                .isTrue();
    }

    /** The variables by which a run of griddir goes through this relay. */
    public Map<String, String> as(LdapServer.Account account) {
        Map<String, String> variables = new TreeMap<>(server.as(account));
        variables.put("GRIDDIR_URL", address() + "/" + LdapServer.BASE);
        return variables;
    }

    public String address() {
        return "ldap://127.0.0.1:" + listener.getLocalPort();
    }

    public Settings settings(LdapServer.Account account) {
        return Settings.load(Map.of(), Optional.of(Path.of("/dev/null")), as(account));
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept(Gate requests, Gate answers) {
        try {
            while (true) {
                Socket client = listener.accept();
                Socket upstream = new Socket(InetAddress.getLoopbackAddress(), server.port());
                client.setTcpNoDelay(true);
                upstream.setTcpNoDelay(true);
                sockets.addAll(List.of(client, upstream));
                inBackground(() -> forward(client, upstream, requests));
                inBackground(() -> forward(upstream, client, answers));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void forward(Socket from, Socket to, Gate gate) {
        try (from) {
            try {
                copy(from, to, gate);
            } finally {
                if (!hasWithheld() || withheld.upstream() != to) {
                    to.close();
                }
            }
        } catch (IOException | ASN1Exception | InterruptedException ended) {
            // Closing both sockets tells the other side.
        }
    }

    private void copy(Socket from, Socket to, Gate gate) throws IOException, ASN1Exception, InterruptedException {
        for (ASN1Element element = ASN1Element.readFrom(from.getInputStream());
                element != null;
                element = ASN1Element.readFrom(from.getInputStream())) {
            byte[] bytes = element.encode();
            ASN1Element[] parts = ASN1Sequence.decodeAsSequence(element).elements();
            Message message = new Message(parts[1].getType(), bytes.length);
            if (hasWithheld()
                    && withheld.upstream() == from
                    && withheld.messageId().equals(parts[0])) {
                withheldAnswered.countDown();
            }
            if (!gate.pass(message) || (message.isUnbind() && hasWithheld())) {
                return;
            }
            if (message.isWrite() && writesUntilWithheld.decrementAndGet() == 0) {
                withheld = new Withheld(to, parts[0], element);
            } else {
                to.getOutputStream().write(bytes);
            }
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
