package org.griddir.spi.host;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import org.griddir.hadoop.Address;

/** Tells whether a peer takes connections. */
public final class TcpProbe {
    private static final int CONNECT_MILLIS = 3000;

    private TcpProbe() {}

    public static boolean answers(Address address) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(address.host(), address.port().orElseThrow()), CONNECT_MILLIS);
            return true;
        } catch (IOException | IllegalArgumentException silent) {
            return false;
        }
    }
}
