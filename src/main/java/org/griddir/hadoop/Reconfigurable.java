package org.griddir.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The keys that {@code dfsadmin -reconfig} lists on Hadoop 3.5, for a plan, which cannot ask a daemon. */
public final class Reconfigurable {
    private static final Set<String> ROWS = read();

    private Reconfigurable() {}

    public static boolean isOfferedBy(Daemon daemon, HadoopVersion version) {
        return version == HadoopVersion.THREE && (daemon == Daemon.NAME_NODE || daemon == Daemon.DATA_NODE);
    }

    public static boolean lists(Daemon daemon, String key) {
        return ROWS.contains(daemon.label() + "\t" + key);
    }

    private static Set<String> read() {
        try (InputStream table =
                Objects.requireNonNull(Reconfigurable.class.getResourceAsStream("reconfigurable.tsv"))) {
            return new String(table.readAllBytes(), UTF_8).lines().collect(Collectors.toSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
