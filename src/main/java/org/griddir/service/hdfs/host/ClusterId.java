package org.griddir.service.hdfs.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.griddir.hadoop.Address;
import org.griddir.json.JsonValue;
import org.griddir.model.Failure;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.spi.host.TcpProbe;

/** The id that all NameNodes of a grid must share, or its DataNodes would serve only one of them. */
final class ClusterId {
    private static final String QUERY = "/jmx?qry=Hadoop:service=NameNode,name=NameNodeInfo";
    private static final int TIMEOUT_MILLIS = 10_000;

    private ClusterId() {}

    /** That of a running NameNode; otherwise one made from the grid's name, which hosts agree on without talking. */
    static String of(String grid, HdfsAddresses addresses) {
        boolean anyRuns = false;
        for (Map.Entry<String, Address> other : addresses.federated().entrySet()) {
            if (TcpProbe.answers(other.getValue())) {
                anyRuns = true;
                Optional<String> id = addresses.webAddress(other.getKey()).flatMap(ClusterId::ask);
                if (id.isPresent()) {
                    return id.get();
                }
            }
        }
        if (anyRuns) {
            throw Failure.wrong(
                    "another NameNode of this grid is running, but its web port does not tell its cluster id."
                            + " Take the id from current/VERSION in its name dir, and run: griddir format --cluster-id ID");
        }
        return "CID-" + UUID.nameUUIDFromBytes(grid.toLowerCase(Locale.ROOT).getBytes(UTF_8));
    }

    private static Optional<String> ask(Address web) {
        try {
            URLConnection connection =
                    URI.create("http://" + web + QUERY).toURL().openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            try (InputStream in = connection.getInputStream()) {
                return JsonValue.parse(new String(in.readAllBytes(), UTF_8)).flatMap(ClusterId::idIn);
            }
        } catch (IOException | IllegalArgumentException refused) {
            return Optional.empty();
        }
    }

    private static Optional<String> idIn(JsonValue jmx) {
        return jmx.get("beans").elements().stream()
                .map(bean -> bean.get("ClusterId").text())
                .filter(id -> id.matches("\\w\\S*"))
                .findFirst();
    }
}
