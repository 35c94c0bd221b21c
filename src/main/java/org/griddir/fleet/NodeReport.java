package org.griddir.fleet;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The DataNodes as one NameNode sees them, from the text of {@code dfsadmin -report}.
 *
 * @param byName each node under its address and its names, in full and by their first labels
 */
record NodeReport(long underReplicated, List<Node> nodes, Map<String, Node> byName) {
    private static final Pattern LIVE = Pattern.compile("(?m)^(?:Live datanodes \\(|Datanodes available: )(\\d+)");
    private static final Pattern UNDER_REPLICATED =
            Pattern.compile("(?:Under replicated blocks|Low redundancy block groups): (\\d+)");
    private static final Pattern NAME =
            Pattern.compile("(?m)^(?:Name: (\\S+):\\d+(?: \\((\\S+)\\))?|Hostname: (\\S+))$");

    /** @param standing as Hadoop words it: Normal, Decommission in progress or Decommissioned */
    record Node(List<String> names, boolean isLive, String standing, String lastContact) {
        boolean isInService() {
            return !standing.startsWith("Decommission");
        }

        boolean isDecommissioned() {
            return standing.equals("Decommissioned");
        }
    }

    /** Empty unless the text is a whole report: Hadoop prints its head to anyone, and the nodes only to a superuser. */
    static Optional<NodeReport> parse(String text) {
        Matcher live = LIVE.matcher(text);
        if (!UNDER_REPLICATED.matcher(text).find() || text.contains("Superuser privilege is required")) {
            return Optional.empty();
        }
        int liveCount = live.find() ? Integer.parseInt(live.group(1)) : 0;
        List<Node> nodes = new ArrayList<>();
        Map<String, Node> byName = new HashMap<>();
        for (String part : text.split("(?m)^(?=Name: )")) {
            if (part.startsWith("Name: ")) {
                nodes.add(new Node(
                        namesIn(part),
                        nodes.size() < liveCount,
                        field(part, "Decommission Status"),
                        field(part, "Last contact")));
            }
        }
        nodes.forEach(node -> node.names().forEach(name -> byName.putIfAbsent(name, node)));
        nodes.forEach(node -> node.names().stream()
                .filter(name -> !name.matches("[\\d.]+"))
                .forEach(name -> byName.putIfAbsent(name.split("\\.", 2)[0], node)));
        long missing = UNDER_REPLICATED
                .matcher(text)
                .results()
                .mapToLong(count -> Long.parseLong(count.group(1)))
                .sum();
        return Optional.of(new NodeReport(missing, nodes, byName));
    }

    Optional<Node> find(String host) {
        return Optional.ofNullable(byName.get(host))
                .or(() -> addressesOf(host)
                        .flatMap(address -> Stream.ofNullable(byName.get(address)))
                        .findFirst());
    }

    boolean isLive(String host) {
        return find(host).filter(Node::isLive).isPresent();
    }

    // Hadoop 1 reports addresses alone.
    private static Stream<String> addressesOf(String host) {
        try {
            return Stream.of(InetAddress.getAllByName(host)).map(InetAddress::getHostAddress);
        } catch (UnknownHostException unknown) {
            return Stream.of();
        }
    }

    private static List<String> namesIn(String part) {
        return NAME.matcher(part)
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3)))
                .filter(Objects::nonNull)
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String field(String part, String label) {
        return part.lines()
                .filter(line -> line.startsWith(label))
                .map(line -> line.split(":", 2)[1].strip())
                .findFirst()
                .orElse("");
    }
}
