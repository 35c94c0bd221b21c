package org.griddir.service.hdfs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Property;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.service.hadoop.HaMember;
import org.griddir.spi.resolve.MasterAddresses;
import org.griddir.spi.resolve.Resolution;

/** The NameNodes that serve one namespace of an HA or federated grid. */
record Nameservice(String name, List<Group> groups, List<HaMember> members) {
    static final String RPC_ADDRESS = "dfs.namenode.rpc-address";
    static final String NAMES = "dfs.nameservices";

    private static final String INTERNAL_NAMES = "dfs.internal.nameservices";

    /** The grid's nameservices, the one that bears the grid's name first. */
    static List<Nameservice> all(List<Group> nameNodes, Resolution resolution) {
        Map<String, List<Group>> byName = new LinkedHashMap<>();
        List<Group> unnamed = new ArrayList<>();
        for (Group group : nameNodes) {
            Optional<String> name =
                    group.nameservice().or(() -> nameFromKeys(group, nameNodes.size() == 1, resolution));
            if (name.isPresent()) {
                byName.computeIfAbsent(name.get(), first -> new ArrayList<>()).add(group);
            } else {
                unnamed.add(group);
            }
        }
        String gridName = resolution.grid().name();
        List<String> declared = resolution.configuration().list(NAMES);
        // Where the names are set by hand, a group that fits none of them is left to the keys that are set.
        if (!unnamed.isEmpty() && (declared.isEmpty() || declared.contains(gridName))) {
            if (byName.containsKey(gridName) || unnamed.size() > 1) {
                Group last = unnamed.get(unnamed.size() - 1);
                resolution
                        .problems()
                        .error(
                                "nameservice-clash",
                                last.place(),
                                "NameNode group " + last.name() + " would be a second nameservice named " + gridName
                                        + ". For a federation, give each group its own hadoopNameservice; for an HA pair, list"
                                        + " both hosts in one group.");
                return List.of();
            }
            byName.put(gridName, unnamed);
        }
        List<Nameservice> all = new ArrayList<>();
        byName.forEach((name, groups) -> all.add(name.equals(gridName) ? 0 : all.size(), of(name, groups, resolution)));
        return all;
    }

    private static Nameservice of(String name, List<Group> groups, Resolution resolution) {
        HostSet hosts = HostSet.union(groups.stream().map(Group::hosts).toList());
        List<String> addressKeys = List.of(RPC_ADDRESS + "." + name);
        return new Nameservice(
                name, groups, HaMember.of(resolution, groups.get(0), hosts, "dfs.ha.namenodes." + name, addressKeys));
    }

    private static Optional<String> nameFromKeys(Group group, boolean alone, Resolution resolution) {
        Configuration configuration = resolution.configuration();
        List<String> names = configuration.list(configuration.isSet(INTERNAL_NAMES) ? INTERNAL_NAMES : NAMES);
        for (String name : names) {
            for (Property address : configuration.family(RPC_ADDRESS + "." + name)) {
                if (MasterAddresses.pointsAt(configuration.text(address.name()).orElse(""), group)) {
                    return Optional.of(name);
                }
            }
        }
        Optional<String> stated = resolution.masters().declaredBy(group).text("dfs.nameservice.id");
        if (stated.isPresent()) {
            return stated;
        }
        if (alone && names.size() == 1) {
            return Optional.of(names.get(0));
        }
        return names.contains(group.name()) ? Optional.of(group.name()) : Optional.empty();
    }

    boolean isHighlyAvailable() {
        return members.size() > 1;
    }

    /** What follows an address key to make it the member's. */
    String suffixOf(HaMember member) {
        return "." + name + (isHighlyAvailable() ? "." + member.id() : "");
    }

    Group groupOf(HaMember member) {
        return groups.stream()
                .filter(group -> group.hosts().contains(member.host()))
                .findFirst()
                .orElse(groups.get(0));
    }

    Origin origin() {
        return new Origin.Rule(
                "the NameNodes of nameservice " + name, groups.get(0).place());
    }
}
