package org.griddir.service.hdfs.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.service.hdfs.HdfsRoles;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.Wording;

/** Whether each SecondaryNameNode of a federation has a NameNode to checkpoint. */
final class CheckpointRules {
    private static final String ID = "dfs.nameservice.id";

    private CheckpointRules() {}

    static void check(CheckedHost host, Problems problems) {
        Optional<Group> group = host.groupWith(HdfsRoles.SECONDARY_NAME_NODE);
        NameserviceKeys keys = new NameserviceKeys(host.configuration());
        List<String> single = new ArrayList<>(keys.names());
        single.removeAll(keys.withStandby());
        if (group.isEmpty()
                || single.isEmpty()
                || keys.names().size() < 2
                || host.masters().groupsWith(HdfsRoles.NAME_NODE).size() < 2) {
            return;
        }
        String advice = " Give the group hadoopProperty: " + ID + "=NAME, with one of " + Wording.some(single) + ".";
        Optional<Value> id = host.configuration().getIfSet(ID);
        if (id.isEmpty()) {
            String message = "nothing tells which nameservice the SecondaryNameNode of group "
                    + group.get().name() + " checkpoints, so it takes that of fs.defaultFS." + advice;
            if (host.masters().hostsWith(HdfsRoles.SECONDARY_NAME_NODE).size() > 1) {
                problems.error("checkpoint", group.get().place(), message);
            } else {
                problems.warning("checkpoint", group.get().place(), message);
            }
            return;
        }
        if (!id.get().isKnown()) {
            return;
        }
        HostSet self = HostSet.of(List.of(host.config().host()));
        String name = id.get().trimmed();
        if (host.has(HdfsRoles.NAME_NODE)) {
            boolean servesAnother = !keys.isServedBy(self, name)
                    && keys.names().stream().anyMatch(other -> keys.isServedBy(self, other));
            if (servesAnother || keys.withStandby().contains(name)) {
                problems.error(
                        "checkpoint",
                        group.get().place(),
                        "a NameNode and a SecondaryNameNode on one host both read " + id.get()
                                + ", which does not fit both. Move the SecondaryNameNode to another host.");
            }
        } else if (!single.contains(name)) {
            problems.error(
                    "checkpoint",
                    id.get().place(),
                    id.get() + " names no nameservice that a SecondaryNameNode can checkpoint." + advice);
        }
    }
}
