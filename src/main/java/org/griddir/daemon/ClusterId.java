package org.griddir.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.griddir.hadoop.Address;
import org.griddir.model.Failure;
import org.griddir.service.hdfs.HdfsAddresses;

/** The id that all NameNodes of a grid must share, or its DataNodes would serve only one of them. */
final class ClusterId {
    private static final String QUERY = "/jmx?qry=Hadoop:service=NameNode,name=NameNodeInfo";
    private static final Pattern ANSWER = Pattern.compile("\"ClusterId\"\\s*:\\s*\"(\\w[^\"\\s\\\\]*)\"");
    private static final int PATIENCE_MILLIS = 10_000;

    private ClusterId() {}

    /** That of a running NameNode; otherwise one made from the grid's name, which hosts agree on without talking. */
    static String of(String grid, HdfsAddresses peers) {
        List<String> running = peers.federated().entrySet().stream()
                .filter(other -> HdfsAddresses.answers(other.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (running.isEmpty()) {
            return "CID-" + UUID.nameUUIDFromBytes(grid.toLowerCase(Locale.ROOT).getBytes(UTF_8));
        }
        return running.stream()
                .flatMap(suffix -> peers.webAddress(suffix).flatMap(ClusterId::ask).stream())
                .findFirst()
                .orElseThrow(
                        () -> Failure.wrong(
                                "another NameNode of this grid is running, but its web port does not tell"
                                        + " its cluster id. Take the id from current/VERSION in its name dir, and run: griddir format --cluster-id ID"));
    }

    private static Optional<String> ask(Address web) {
        try {
            URLConnection connection =
                    URI.create("http://" + web + QUERY).toURL().openConnection();
            connection.setConnectTimeout(PATIENCE_MILLIS);
            connection.setReadTimeout(PATIENCE_MILLIS);
            try (InputStream in = connection.getInputStream()) {
                return ANSWER.matcher(new String(in.readAllBytes(), UTF_8))
                        .results()
                        .map(id -> id.group(1))
                        .findFirst();
            }
        } catch (IOException | IllegalArgumentException refused) {
            return Optional.empty();
        }
    }
}
