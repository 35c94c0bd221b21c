package org.griddir.testing;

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
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.griddir.settings.Settings;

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

    public Relay(LdapServer server, Gate requests, Gate answers) {
        this.server = server;
        inBackground(() -> accept(requests, answers));
    }

    /** The variables by which a run of griddir goes through this relay. */
    public Map<String, String> as(LdapServer.Account account) {
        Map<String, String> variables = new TreeMap<>(server.as(account));
        variables.put("GRIDDIR_URL", "ldap://127.0.0.1:" + listener.getLocalPort() + "/" + LdapServer.BASE);
        return variables;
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

    private static void forward(Socket from, Socket to, Gate gate) {
        try (from;
                to) {
            for (ASN1Element message = ASN1Element.readFrom(from.getInputStream());
                    message != null;
                    message = ASN1Element.readFrom(from.getInputStream())) {
                byte[] bytes = message.encode();
                if (!gate.pass(new Message(
                        ASN1Sequence.decodeAsSequence(message).elements()[1].getType(), bytes.length))) {
                    return;
                }
                to.getOutputStream().write(bytes);
            }
        } catch (IOException | ASN1Exception | InterruptedException ended) {
            // Closing both sockets tells the other side.
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
