package org.griddir.ldap.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.testing.Scratch;

/** A DNS server on loopback that knows the SRV records of one name (RFC 1035, RFC 2782). */
final class NameServer implements AutoCloseable {
    private static final int HEADER_BYTES = 12;

    private final DatagramSocket socket =
            Scratch.unchecked(() -> new DatagramSocket(0, InetAddress.getLoopbackAddress()));
    private final String name;
    private final List<SrvRecords.Target> targets;

    NameServer(String name, SrvRecords.Target... targets) {
        this.name = name;
        this.targets = List.of(targets);
        new Thread(this::answerUntilClosed).start();
    }

    String address() {
        return "127.0.0.1:" + socket.getLocalPort();
    }

    private void answerUntilClosed() {
        try {
            while (true) {
                DatagramPacket query = new DatagramPacket(new byte[512], 512);
                socket.receive(query);
                byte[] answer = answer(query.getData());
                socket.send(new DatagramPacket(answer, answer.length, query.getSocketAddress()));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private byte[] answer(byte[] query) {
        int end = HEADER_BYTES;
        while (query[end] != 0) {
            end += query[end] + 1;
        }
        boolean known = Arrays.equals(Arrays.copyOfRange(query, HEADER_BYTES, end + 1), encode(name));
        ByteBuffer answer = ByteBuffer.allocate(512).put(query, 0, end + 5);
        answer.putShort(2, (short) (known ? 0x8580 : 0x8583))
                .putShort(6, (short) (known ? targets.size() : 0))
                .putInt(8, 0);
        for (SrvRecords.Target target : known ? targets : List.<SrvRecords.Target>of()) {
            byte[] host = encode(target.host());
            // A pointer to the name asked for, type SRV, class IN, no time to live, then the data.
            IntStream.of(
                            0xc000 | HEADER_BYTES,
                            33,
                            1,
                            0,
                            0,
                            6 + host.length,
                            target.priority(),
                            target.weight(),
                            target.port())
                    .forEach(field -> answer.putShort((short) field));
            answer.put(host);
        }
        return Arrays.copyOf(answer.array(), answer.position());
    }

    private static byte[] encode(String name) {
        return (Stream.of(name.split("\\."))
                                .filter(label -> !label.isEmpty())
                                .map(label -> (char) label.length() + label)
                                .collect(joining())
                        + '\0')
                .getBytes(UTF_8);
    }

    @Override
    public void close() {
        socket.close();
    }
}
