package org.griddir.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.LDAPConnection;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;
import org.griddir.testing.ServerProcess;

/** The time that {@code serve} takes and the memory that it holds, at a usual size and at ten times that. */
final class ServeBenchmark {
    private static final int REVISIONS = 3;
    private static final int FILE_BYTES = 1_000_000;
    /** The start of a bind that says it has 100 MB. */
    private static final byte[] HUGE_REQUEST =
            HexFormat.of().parseHex("308406400000020101608406300000020103040080840620000000000000000000000000");

    private ServeBenchmark() {}

    static void run(Bench bench) {
        Map<String, Bench.Cost> revisions = new LinkedHashMap<>();
        Map<String, Bench.Cost> starts = new LinkedHashMap<>();
        Map<String, Bench.Cost> stalls = new LinkedHashMap<>();
        for (int times : List.of(1, 10)) {
            String files = 5 * times + " MB of files";
            Path data = bench.folder().resolve("data" + times);
            try (ServerProcess serve = start(data)) {
                String grid = gridWithFiles(bench, 5 * times);
                revisions.put(files, costTo(serve, () -> applyRevisions(bench, serve, data, grid)));
            }
            long before = System.nanoTime();
            try (ServerProcess serve = start(data)) {
                starts.put(files, new Bench.Cost((System.nanoTime() - before) / 1e6, peakMegabytes(serve)));
            }
            try (ServerProcess serve = start(bench.folder().resolve("empty"))) {
                stalls.put(30 * times + " connections", costTo(serve, () -> readPastStalled(serve, 30 * times)));
            }
        }
        Bench.print("serve: " + REVISIONS + " revisions that differ in one key", revisions, "5 MB of files");
        Bench.print("serve: starting again after kill -9", starts, "5 MB of files");
        Bench.print("serve: a read past stalled requests", stalls, "30 connections");
    }

    private static ServerProcess start(Path data) {
        ServerProcess serve = new ServerProcess(
                data.resolveSibling("log"),
                Map.of("GRIDDIR_JAVA_OPTS", "-Xmx512m", "GRIDDIR_CONFIG", "/dev/null", "GRIDDIR_CLASS_DATA", "off"),
                List.of("bootstrap/griddir", "serve", "--data", data, "--listen", "127.0.0.1:0"));
        return serve.await("serve prints its URL", () -> serve.log().contains("ldap://"));
    }

    private static String gridWithFiles(Bench bench, int count) {
        StringBuilder ldif = new StringBuilder(GeneratedGrids.of(100, 5, 5));
        Random random = new Random(1);
        for (int number = 0; number < count; number++) {
            byte[] content = new byte[FILE_BYTES];
            random.nextBytes(content);
            Path file = bench.folder().resolve("file" + number);
            Scratch.unchecked(() -> Files.write(file, content));
            ldif.append(
                    "\ndn: cn=file%d.bin,clusterName=red\nobjectClass: hadoopConfigFile\nhadoopFileContent:< file:%s\n"
                            .formatted(number, file));
        }
        return ldif.toString();
    }

    private static void applyRevisions(Bench bench, ServerProcess serve, Path data, String grid) {
        Map<String, String> admin = new LdapServer.Account(
                        "cn=admin," + LdapServer.SUFFIX, data.resolve("admin.password"))
                .at(urlOf(serve));
        for (int revision = 1; revision <= REVISIONS; revision++) {
            String changed = grid.replaceFirst("\n", "\nhadoopProperty: my.key=" + revision + "\n");
            assertThat(Run.griddir(admin, "apply", "--yes", bench.file("red.ldif", changed))
                            .succeeded()
                            .out())
                    .contains("revision " + revision);
        }
    }

    private static void readPastStalled(ServerProcess serve, int connections) {
        int port = URI.create(urlOf(serve)).getPort();
        List<Socket> stalled = new ArrayList<>();
        Scratch.unchecked(() -> {
            for (int count = 0; count < connections; count++) {
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
                stalled.add(socket);
                socket.getOutputStream().write(HUGE_REQUEST);
            }
            try (LDAPConnection reader = new LDAPConnection("127.0.0.1", port)) {
                assertThat(reader.getEntry(LdapServer.BASE)).isNotNull();
            }
            for (Socket socket : stalled) {
                socket.close();
            }
            return stalled;
        });
    }

    private static String urlOf(ServerProcess serve) {
        return serve.log()
                .lines()
                .filter(line -> line.startsWith("ldap://"))
                .findFirst()
                .orElseThrow();
    }

    private static Bench.Cost costTo(ServerProcess serve, Runnable work) {
        return new Bench.Cost(Bench.timed(work).millis(), peakMegabytes(serve));
    }

    private static long peakMegabytes(ServerProcess serve) {
        String status = Scratch.read(Path.of("/proc/" + serve.pid() + "/status"));
        return Long.parseLong(status.replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024;
    }
}
