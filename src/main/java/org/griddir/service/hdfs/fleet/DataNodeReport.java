package org.griddir.service.hdfs.fleet;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.model.HostSet;

/**
 * The DataNodes as one NameNode sees them, from the text of {@code dfsadmin -report}.
 *
 * @param striped empty for a Hadoop that has no erasure coding
 * @param byName each node under its address and its names, in full and by their first labels
 */
record DataNodeReport(
        boolean safeMode,
        BlockCounts replicated,
        Optional<BlockCounts> striped,
        List<ReportedNode> nodes,
        Map<String, ReportedNode> byName) {
    private static final Pattern LIVE = Pattern.compile("(?m)^(?:Live datanodes \\(|Datanodes available: )(\\d+)");

    /** A few of Hadoop's heartbeats. */
    private static final Duration MAX_HEARTBEAT_LAG = Duration.ofSeconds(5);

    /** Empty unless the text is a whole report: Hadoop prints its head to anyone, and the nodes only to a superuser. */
    static Optional<DataNodeReport> parse(String text) {
        if (!text.contains(BlockCounts.UNDER_REPLICATED) || text.contains("Superuser privilege is required")) {
            return Optional.empty();
        }
        Matcher live = LIVE.matcher(text);
        int liveCount = live.find() ? Integer.parseInt(live.group(1)) : 0;
        List<ReportedNode> nodes = new ArrayList<>();
        for (String paragraph : text.split("(?m)^(?=Name: )", -1)) {
            if (paragraph.startsWith("Name: ")) {
                nodes.add(ReportedNode.parse(paragraph, nodes.size() < liveCount));
            }
        }
        String[] sections = text.split("Erasure Coded Block Groups:", 2);
        Optional<BlockCounts> striped = Optional.empty();
        if (sections.length == 2) {
            striped = Optional.of(BlockCounts.parse(sections[1]));
        }
        return Optional.of(new DataNodeReport(
                text.contains("Safe mode is ON"), BlockCounts.parse(sections[0]), striped, nodes, index(nodes)));
    }

    /** Replicated blocks and erasure-coded block groups together. */
    BlockCounts blocks() {
        return striped.isPresent() ? replicated.plus(striped.get()) : replicated;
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
        LocalDateTime cutoff = newest.get().minus(MAX_HEARTBEAT_LAG);
        return hosts.where(host -> {
            Optional<LocalDateTime> contact = find(host).flatMap(ReportedNode::contactTime);
            return contact.isEmpty() || contact.get().isBefore(cutoff);
        });
    }

    Optional<ReportedNode> find(String host) {
        if (byName.containsKey(host)) {
            return Optional.of(byName.get(host));
        }
        // Hadoop 1 reports addresses alone.
        for (InetAddress address : addressesOf(host)) {
            ReportedNode node = byName.get(address.getHostAddress());
            if (node != null) {
                return Optional.of(node);
            }
        }
        return Optional.empty();
    }

    /** Whether the host is reported, and passes the test. */
    boolean has(String host, Predicate<ReportedNode> test) {
        Optional<ReportedNode> node = find(host);
        return node.isPresent() && test.test(node.get());
    }

    boolean isLive(String host) {
        return has(host, ReportedNode::isLive);
    }

    private static List<InetAddress> addressesOf(String host) {
        try {
            return List.of(InetAddress.getAllByName(host));
        } catch (UnknownHostException unknown) {
            return List.of();
        }
    }

    // Full names go in first, so that no node's first label hides another's name.
    private static Map<String, ReportedNode> index(List<ReportedNode> nodes) {
        Map<String, ReportedNode> byName = new HashMap<>();
        for (ReportedNode node : nodes) {
            for (String name : node.names()) {
                byName.putIfAbsent(name, node);
            }
        }
        for (ReportedNode node : nodes) {
            for (String name : node.names()) {
                if (!name.matches("[\\d.]+")) {
                    byName.putIfAbsent(name.split("\\.", 2)[0], node);
                }
            }
        }
        return byName;
    }
}
