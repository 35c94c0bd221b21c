package org.griddir.service.zookeeper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Guard;
import org.griddir.model.HostSet;
import org.griddir.spi.change.ChangeContext;
import org.griddir.spi.change.ChangeRules;
import org.griddir.spi.change.GeneratedProperties;
import org.griddir.spi.change.QuorumChange;
import org.griddir.spi.change.Refusal;

/** Stores each member's id with its group, and refuses a change that would lose the quorum. */
final class ZooKeeperChangeRules implements ChangeRules, GeneratedProperties {
    private static final Guard QUORUM_LOST = Guard.named("quorum-lost");

    @Override
    public List<Guard> guards() {
        return List.of(QUORUM_LOST);
    }

    @Override
    public List<Refusal> refusals(ChangeContext change) {
        List<Refusal> refusals = new ArrayList<>();
        HostSet members = change.before().hostsWith(ZooKeeper.ROLE);
        HostSet successors = change.after().hostsWith(ZooKeeper.ROLE);
        // A member copies the data by itself as it joins, so each counts as having it.
        QuorumChange quorum = QuorumChange.between(members, successors, members);
        if (!members.isEmpty() && quorum.losesQuorum()) {
            refusals.add(new Refusal(
                    QUORUM_LOST,
                    quorum.removed().isEmpty() ? successors : quorum.removed(),
                    "ZooKeeper would lose its quorum, and could lose its data: that takes " + quorum.needed()
                            + " of the servers that have the data, and " + quorum.kept()
                            + " would stay. Add or remove one server at a time, and roll after each."));
        }
        Ensemble after = Ensemble.of(change.after());
        for (ServerLine old : Ensemble.of(change.before()).lines()) {
            Optional<ServerLine> now = after.lineOf(old.host());
            if (now.isPresent() && now.get().id() != old.id()) {
                refusals.add(new Refusal(
                        QUORUM_LOST,
                        HostSet.of(List.of(old.host())),
                        "the ZooKeeper's id would change from " + old.id() + " to "
                                + now.get().id() + ", and it does not start unless its myid file agrees. Keep "
                                + old.name() + " for it, unless that file has the new id."));
            }
        }
        return refusals;
    }

    @Override
    public Optional<GeneratedProperties> generatedProperties() {
        return Optional.of(this);
    }

    @Override
    public boolean owns(String name) {
        return name.startsWith(ZooKeeper.CONFIG + ":" + ServerLine.PREFIX);
    }

    @Override
    public Map<String, Map<String, String>> generate(Grid declared, Optional<Grid> stored) {
        // A line with an error stays as it is, so that check reports it.
        if (!ZooKeeperChecks.errorsInLines(declared).isEmpty()) {
            return Map.of();
        }
        Ensemble ensemble = new Ensemble(declared, stored);
        Map<String, Map<String, String>> byGroup = new TreeMap<>();
        for (Group group : declared.groupsWith(ZooKeeper.ROLE)) {
            Map<String, String> lines = new TreeMap<>();
            for (ServerLine line : ensemble.lines()) {
                if (group.hosts().contains(line.host())) {
                    lines.put(line.name(), line.address());
                }
            }
            byGroup.put(group.name(), lines);
        }
        return byGroup;
    }
}
