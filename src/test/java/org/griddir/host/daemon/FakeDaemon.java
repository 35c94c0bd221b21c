package org.griddir.host.daemon;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Starts in a moment in place of any of Hadoop's daemons, and does as the variable {@code FAKE} says. */
public final class FakeDaemon {
    private FakeDaemon() {}

    public static void main(String[] arguments) throws IOException {
        String fate = String.valueOf(System.getenv("FAKE"));
        if (fate.equals("dies")) {
            throw new IOException("Incompatible namespaceIDs \u001b[2J");
        }
        ServerSocket[] sockets = new ServerSocket[3];
        for (int i = 0; i < sockets.length; i++) {
            sockets[i] = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        }
        if (fate.equals("is turned away")) {
            throw new IOException("Datanode denied communication with namenode");
        }
        for (ServerSocket socket : sockets) {
            socket.accept().close();
        }
    }
}
