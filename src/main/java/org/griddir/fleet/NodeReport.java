package org.griddir.fleet;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.inspect.Overview;
import org.griddir.model.HostSet;

/**
 * The DataNodes as one NameNode sees them, from the text of {@code dfsadmin -report}.
 *
 * @param striped empty for a Hadoop that has no erasure coding
 * @param byName each node under its address and its names, in full and by their first labels
 */
record NodeReport(
        boolean safeMode, Blocks replicated, Optional<Blocks> striped, List<Node> nodes, Map<String, Node> byName) {
    private static final Pattern LIVE = Pattern.compile("(?m)^(?:Live datanodes \\(|Datanodes available: )(\\d+)");
    private static final String UNDER_REPLICATED = "Under replicated blocks";
    private static final String STRIPED = "Erasure Coded Block Groups:";
    private static final DateTimeFormatter CONTACT = DateTimeFormatter.ofPattern("MMM dd HH:mm:ss yyyy", Locale.US);

    /** A few of Hadoop's heartbeats. */
    private static final Duration LATE = Duration.ofSeconds(5);

    private static final Pattern NAME =
            Pattern.compile("(?m)^(?:Name: (\\S+):\\d+(?: \\((\\S+)\\))?|Hostname: (\\S+))$");

    /** @param lastCopy those that one more loss would put out of reach; only Hadoop 3 counts them */
    record Blocks(long lowRedundancy, long lastCopy, long missing) {
        static Blocks parse(String text) {
            return new Blocks(
                    count(text, UNDER_REPLICATED + "|Low redundancy block groups"),
                    count(text, "Low redundancy blocks with highest priority to recover"),
                    count(text, "Missing blocks|Missing block groups"));
        }

        private static long count(String text, String labels) {
            Matcher line =
                    Pattern.compile("(?m)^\\s*(?:" + labels + "): (\\d+)").matcher(text);
            return line.find() ? Long.parseLong(line.group(1)) : 0;
        }
    }

    /** @param standing as Hadoop words it: Normal, Decommission in progress or Decommissioned */
    record Node(List<String> names, boolean isLive, String rack, String standing, String lastContact) {
        boolean isInService() {
            return !standing.startsWith("Decommission");
        }

        boolean isDecommissioned() {
            return standing.equals("Decommissioned");
        }

        // The zone is left out: all of a report's times share one, and its short name may be ambiguous.
        Optional<LocalDateTime> contactTime() {
            try {
                return Optional.of(
                        LocalDateTime.parse(lastContact.replaceFirst("\\w+ (.*) \\S+ (\\d+)", "$1 $2"), CONTACT));
            } catch (DateTimeParseException otherFormat) {
                return Optional.empty();
            }
        }
    }

    /** Empty unless the text is a whole report: Hadoop prints its head to anyone, and the nodes only to a superuser. */
    static Optional<NodeReport> parse(String text) {
        Matcher live = LIVE.matcher(text);
        if (!text.contains(UNDER_REPLICATED) || text.contains("Superuser privilege is required")) {
            return Optional.empty();
        }
        int liveCount = live.find() ? Integer.parseInt(live.group(1)) : 0;
        List<Node> nodes = new ArrayList<>();
        Map<String, Node> byName = new HashMap<>();
        for (String part : text.split("(?m)^(?=Name: )")) {
            if (part.startsWith("Name: ")) {
                String rack = field(part, "Rack:");
                nodes.add(new Node(
                        namesIn(part),
                        nodes.size() < liveCount,
                        rack.isEmpty() ? Overview.DEFAULT_RACK : rack,
                        field(part, "Decommission Status"),
                        field(part, "Last contact")));
            }
        }
        nodes.forEach(node -> node.names().forEach(name -> byName.putIfAbsent(name, node)));
        nodes.forEach(node -> node.names().stream()
                .filter(name -> !name.matches("[\\d.]+"))
                .forEach(name -> byName.putIfAbsent(name.split("\\.", 2)[0], node)));
        String[] sections = text.split(STRIPED, 2);
        Optional<Blocks> striped = sections.length == 2 ? Optional.of(Blocks.parse(sections[1])) : Optional.empty();
        return Optional.of(
                new NodeReport(text.contains("Safe mode is ON"), Blocks.parse(sections[0]), striped, nodes, byName));
    }

    /** Replicated blocks and erasure-coded block groups together. */
    Blocks blocks() {
        Blocks groups = striped.orElse(new Blocks(0, 0, 0));
        return new Blocks(
                replicated.lowRedundancy() + groups.lowRedundancy(),
                replicated.lastCopy() + groups.lastCopy(),
                replicated.missing() + groups.missing());
    }

    /** Why HDFS cannot be taken to have all its blocks, if so. */
    Optional<String> fault() {
        if (safeMode) {
            return Optional.of("the NameNode is in safe mode");
        }
        if (blocks().missing() > 0) {
            return Optional.of("the NameNode reports missing blocks (" + blocks().missing() + ")");
        }
        return Optional.empty();
    }

    /** Those whose heartbeats lag behind the others'. A NameNode calls a DataNode live for ten minutes after its last. */
    HostSet lateAmong(HostSet hosts) {
        Optional<LocalDateTime> newest =
                nodes.stream().flatMap(node -> node.contactTime().stream()).max(Comparator.naturalOrder());
        if (newest.isEmpty()) {
            return hosts;
        }
        LocalDateTime due = newest.get().minus(LATE);
        return hosts.where(
                host -> find(host).flatMap(Node::contactTime).map(due::isAfter).orElse(true));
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
