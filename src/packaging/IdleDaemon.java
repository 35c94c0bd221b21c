import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;

/** Stands in for a daemon while list-classes rehearses boot and status. It ends by itself if nobody stops it. */
public final class IdleDaemon {
    private IdleDaemon() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<ServerSocket> sockets = new ArrayList<>();
        while (sockets.size() < 3) {
            sockets.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        }
        Thread.sleep(600_000);
        for (ServerSocket socket : sockets) {
            socket.close();
        }
    }
}
