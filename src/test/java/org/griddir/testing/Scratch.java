package org.griddir.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** What a test's own server needs of the machine: a folder and a port. */
public final class Scratch {
    private Scratch() {}

    public static Path folder(String purpose) {
        return unchecked(() -> Files.createTempDirectory(purpose));
    }

    public static void delete(Path folder) {
        unchecked(() -> {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(file);
                }
            }
            return folder;
        });
    }

    public static Path write(Path file, String text) {
        return unchecked(() -> Files.writeString(file, text));
    }

    public static String read(Path file) {
        return unchecked(() -> Files.readString(file));
    }

    /** Free on loopback, and below the ports that the kernel hands out, so it stays free while its server restarts. */
    public static int freePort() {
        while (true) {
            int port = 20_000 + new SecureRandom().nextInt(12_000);
            try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
                return probe.getLocalPort();
            } catch (IOException taken) {
                // Another draw will do.
            }
        }
    }

    public static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
