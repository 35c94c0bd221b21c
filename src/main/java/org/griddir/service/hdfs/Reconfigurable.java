package org.griddir.service.hdfs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.griddir.hadoop.KeyPattern;
import org.griddir.hadoop.Keys;
import org.griddir.model.HadoopVersion;
import org.griddir.spi.daemon.Refresh;

/** The keys that {@code dfsadmin -reconfig} lists on Hadoop 3.5. */
final class Reconfigurable {
    private Reconfigurable() {}

    static Refresh refreshOf(String daemon) {
        return new Refresh(
                "settings",
                "-reconfig",
                Refresh.Kind.LISTED_BY_DAEMON,
                Set.of(HadoopVersion.THREE),
                List.of(),
                key -> Table.ROWS.contains(daemon + "\t" + Keys.latestSpelling(key)),
                KeyPattern.NONE);
    }

    // A class of its own, so that the table is read on its first use.
    private static final class Table {
        static final Set<String> ROWS = read();

        private static Set<String> read() {
            try (InputStream table = Objects.requireNonNull(Table.class.getResourceAsStream("reconfigurable.tsv"))) {
                return new HashSet<>(List.of(new String(table.readAllBytes(), UTF_8).split("\n")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
