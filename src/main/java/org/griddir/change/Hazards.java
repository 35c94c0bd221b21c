package org.griddir.change;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.secret.Secrets;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.change.Refusal;

/** Finds the hazards that show in a grid as a whole. */
record Hazards(Grid before, Grid after, List<Refusal> refusals) {

    List<Hazard> find() {
        return Stream.of(version(), nameNodes(), fileSystem(), journalNodes(), dataNodes(), racks())
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Hazard> version() {
        HadoopVersion old = HadoopVersion.of(before);
        HadoopVersion now = HadoopVersion.of(after);
        return Optional.of(new Hazard(
                        Hazard.Kind.VERSION_CHANGED,
                        HostSet.EMPTY,
                        "the grid goes from Hadoop " + old + " to Hadoop " + now + ", and hosts with Hadoop " + old
                                + " will refuse to boot. If that is not meant, set hadoopVersion: " + old))
                .filter(hazard -> old != now);
    }

    private Optional<Hazard> nameNodes() {
        HostSet gained = after.hostsWith(HdfsRoles.NAME_NODE).without(before.hostsWith(HdfsRoles.NAME_NODE));
        return on(
                Hazard.Kind.NAMENODE_MOVED,
                losing(HdfsRoles.NAME_NODE),
                "the NameNode " + (gained.isEmpty() ? "is removed" : "moves to " + HostRanges.fold(gained))
                        + ". Its metadata does not move with it: unless another NameNode has it, copy the name dirs"
                        + " first, and do not format.");
    }

    private Optional<Hazard> fileSystem() {
        Optional<String> old = clientValue(before, "fs.defaultFS").filter(uri -> uri.startsWith("hdfs:"));
        Optional<String> now = clientValue(after, "fs.defaultFS");
        if (old.isEmpty()
                || now.isEmpty()
                || nameNodes().isPresent()
                || Address.parse(old.get()).equals(Address.parse(now.get()))) {
            return Optional.empty();
        }
        return Optional.of(new Hazard(
                Hazard.Kind.NAMENODE_MOVED,
                after.hostsWith(HdfsRoles.NAME_NODE),
                "the NameNode's address moves from " + Secrets.shownText(old.get()) + " to "
                        + Secrets.shownText(now.get())
                        + ". Running daemons and jobs, and stored paths, still name the old one."));
    }

    private Optional<Hazard> journalNodes() {
        return on(
                Hazard.Kind.JOURNALNODE_REMOVED,
                losing(HdfsRoles.JOURNAL_NODE),
                "the JournalNode is removed. A NameNode stops unless most of its JournalNodes have its edits.");
    }

    private Optional<Hazard> dataNodes() {
        HostSet removed = RemovedDataNodes.between(before, after);
        int replication = Math.min(Replication.of(before), Replication.of(after));
        boolean losesBlocks = refusals.stream().anyMatch(refusal -> refusal.guard() == Guard.DATANODES_REMOVED);
        return on(
                losesBlocks ? Hazard.Kind.BLOCKS_LOST : Hazard.Kind.DATANODES_REMOVED,
                removed,
                (removed.size() == 1 ? "1 DataNode is" : removed.size() + " DataNodes are")
                        + " removed without being decommissioned. With a replication factor of " + replication
                        + (losesBlocks ? ", some blocks may lose every copy." : ", HDFS can copy their blocks again.")
                        + " griddir decommission retires hosts safely.");
    }

    private Optional<Hazard> racks() {
        Map<String, String> old = before.racks();
        Map<String, String> now = after.racks();
        if (old.equals(now)) {
            return Optional.empty();
        }
        HostSet listed = after.hosts();
        return on(
                Hazard.Kind.RACK_MOVED,
                HostSet.of(before.hosts().names().stream()
                        .filter(host -> !Objects.equals(old.get(host), now.get(host)) && listed.contains(host))
                        .toList()),
                "the rack changes. Masters remember a host's old rack until they restart, and HDFS does not move"
                        + " the blocks that are then badly placed.");
    }

    private HostSet losing(Role role) {
        Set<String> lost = new HashSet<>();
        before.groupsWith(role).forEach(group -> lost.addAll(group.hosts().names()));
        after.groupsWith(role).forEach(group -> group.hosts().names().forEach(lost::remove));
        return HostSet.of(lost);
    }

    private static Optional<String> clientValue(Grid grid, String key) {
        return ClientEffects.propertiesOf(grid, Optional.empty())
                .flatMap(properties -> properties.readBy("hdfs").get(key).map(Value::text));
    }

    private static Optional<Hazard> on(Hazard.Kind kind, HostSet hosts, String message) {
        return hosts.isEmpty() ? Optional.empty() : Optional.of(new Hazard(kind, hosts, message));
    }
}
