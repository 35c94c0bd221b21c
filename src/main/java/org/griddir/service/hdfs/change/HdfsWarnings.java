package org.griddir.service.hdfs.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.griddir.hadoop.Address;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.change.ChangeContext;
import org.griddir.spi.change.ChangeWarning;
import org.griddir.spi.change.Refusal;

/** Finds the hosts and addresses of HDFS that a change moves or removes, whether or not that is refused. */
final class HdfsWarnings {
    private static final String NAMENODE_MOVED = HdfsChangeRules.NAMENODE_MOVED.label();

    private final ChangeContext change;
    private final List<ChangeWarning> warnings = new ArrayList<>();

    private HdfsWarnings(ChangeContext change) {
        this.change = change;
    }

    static List<ChangeWarning> find(ChangeContext change, List<Refusal> refusals) {
        HdfsWarnings search = new HdfsWarnings(change);
        search.checkNameNodes();
        search.checkJournalNodes();
        search.checkDataNodes(HdfsChangeRules.isRefused(HdfsChangeRules.DATANODES_REMOVED, refusals));
        search.checkRacks();
        return search.warnings;
    }

    private void checkNameNodes() {
        HostSet lost = change.losing(HdfsRoles.NAME_NODE);
        if (lost.isEmpty()) {
            checkAddress();
            return;
        }
        HostSet gained = change.after()
                .hostsWith(HdfsRoles.NAME_NODE)
                .without(change.before().hostsWith(HdfsRoles.NAME_NODE));
        warnings.add(new ChangeWarning(
                NAMENODE_MOVED,
                lost,
                "the NameNode " + (gained.isEmpty() ? "is removed" : "moves to " + HostRanges.fold(gained))
                        + ". Its metadata does not move with it: unless another NameNode has it, copy the name dirs"
                        + " first, and do not format."));
    }

    private void checkAddress() {
        String old = fileSystemOf(change.before());
        String now = fileSystemOf(change.after());
        if (old.startsWith("hdfs:") && !now.isEmpty() && !Address.parse(old).equals(Address.parse(now))) {
            warnings.add(new ChangeWarning(
                    NAMENODE_MOVED,
                    change.after().hostsWith(HdfsRoles.NAME_NODE),
                    "the NameNode's address moves from " + Secrets.shownText(old) + " to " + Secrets.shownText(now)
                            + ". Running daemons and jobs, and stored paths, still name the old one."));
        }
    }

    private void checkJournalNodes() {
        HostSet lost = change.losing(HdfsRoles.JOURNAL_NODE);
        if (!lost.isEmpty()) {
            warnings.add(new ChangeWarning(
                    HdfsChangeRules.JOURNALNODE_REMOVED.label(),
                    lost,
                    "the JournalNode is removed. A NameNode stops unless most of its JournalNodes have its edits."));
        }
    }

    private void checkDataNodes(boolean losesBlocks) {
        HostSet removed = RemovedDataNodes.in(change);
        if (removed.isEmpty()) {
            return;
        }
        long replication = Math.min(
                RemovedDataNodes.replication(change, change.before()),
                RemovedDataNodes.replication(change, change.after()));
        String kind = HdfsChangeRules.DATANODES_REMOVED.label();
        String result = "HDFS can copy their blocks again";
        if (losesBlocks) {
            kind = "blocks-lost";
            result = "some blocks may lose every copy";
        }
        warnings.add(new ChangeWarning(
                kind,
                removed,
                (removed.size() == 1 ? "1 DataNode is" : removed.size() + " DataNodes are")
                        + " removed without being decommissioned. With a replication factor of " + replication + ", "
                        + result + ". griddir decommission retires hosts safely."));
    }

    private void checkRacks() {
        Map<String, String> old = change.before().racks();
        Map<String, String> now = change.after().racks();
        if (old.equals(now)) {
            return;
        }
        HostSet listed = change.after().hosts();
        HostSet moved = change.before()
                .hosts()
                .where(host -> !Objects.equals(old.get(host), now.get(host)) && listed.contains(host));
        if (!moved.isEmpty()) {
            warnings.add(new ChangeWarning(
                    "rack-moved",
                    moved,
                    "the rack changes. Masters cache a host's rack until they restart, and HDFS does not move"
                            + " the blocks that are then badly placed."));
        }
    }

    private String fileSystemOf(Grid grid) {
        return change.clientConfiguration(grid)
                .flatMap(client -> client.text("fs.defaultFS"))
                .orElse("");
    }
}
