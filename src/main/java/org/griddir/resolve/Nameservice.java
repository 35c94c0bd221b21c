package org.griddir.resolve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;

/** The NameNodes that serve one namespace of an HA or federated grid. */
record Nameservice(String name, List<Group> groups, List<Member> members) {
    static final String RPC_ADDRESS = "dfs.namenode.rpc-address";
    private static final String NAMES = "dfs.nameservices";

    /** The grid's nameservices, the one that bears the grid's name first. */
    static List<Nameservice> all(List<Group> nameNodes, Subject subject, Draft draft, Problems problems) {
        Map<String, List<Group>> byName = new LinkedHashMap<>();
        List<Group> unnamed = new ArrayList<>();
        for (Group group : nameNodes) {
            group.nameservice()
                    .or(() -> declaredName(group, nameNodes.size() == 1, subject, draft))
                    .ifPresentOrElse(
                            name -> byName.computeIfAbsent(name, first -> new ArrayList<>())
                                    .add(group),
                            () -> unnamed.add(group));
        }
        String gridName = subject.grid().name();
        // Where the names are set by hand, a group that fits none of them is left to the keys that are set.
        boolean byHand = draft.has(NAMES) && !draft.list(NAMES).contains(gridName);
        if (!unnamed.isEmpty() && !byHand && (byName.putIfAbsent(gridName, unnamed) != null || unnamed.size() > 1)) {
            Group last = unnamed.get(unnamed.size() - 1);
            problems.error(
                    "nameservice-clash",
                    last.place(),
                    "NameNode group " + last.name() + " would be a second nameservice named " + gridName
                            + ". For a federation, give each group its own hadoopNameservice; for an HA pair, list"
                            + " both hosts in one group.");
            return List.of();
        }
        return byName.entrySet().stream()
                .map(entry -> of(entry.getKey(), entry.getValue(), draft, problems))
                .sorted(Comparator.comparing(service -> !service.name().equals(gridName)))
                .toList();
    }

    private static Nameservice of(String name, List<Group> groups, Draft draft, Problems problems) {
        HostSet hosts = HostSet.of(
                groups.stream().flatMap(group -> group.hosts().names().stream()).toList());
        Function<String, Optional<String>> addressOf = id -> draft.value(RPC_ADDRESS + "." + name + "." + id);
        return new Nameservice(
                name, groups, Member.of(groups.get(0), hosts, "dfs.ha.namenodes." + name, draft, addressOf, problems));
    }

    private static Optional<String> declaredName(Group group, boolean alone, Subject subject, Draft draft) {
        List<String> names =
                draft.has("dfs.internal.nameservices") ? draft.list("dfs.internal.nameservices") : draft.list(NAMES);
        return names.stream()
                .filter(name -> draft.family(RPC_ADDRESS + "." + name).stream()
                        .flatMap(address -> Masters.hostIn(address.value()).stream())
                        .anyMatch(host -> Masters.listedAs(host, group.hosts()).isPresent()))
                .findFirst()
                .or(() -> subject.masters().declared(group, "dfs.nameservice.id"))
                .or(() -> names.stream()
                        .filter(name -> (alone && names.size() == 1) || name.equals(group.name()))
                        .findFirst());
    }

    boolean isHighlyAvailable() {
        return members.size() > 1;
    }

    /** What follows an address key to make it the member's. */
    String suffixOf(Member member) {
        return "." + name + (isHighlyAvailable() ? "." + member.id() : "");
    }

    Group groupOf(Member member) {
        return groups.stream()
                .filter(group -> group.hosts().contains(member.host()))
                .findFirst()
                .orElse(groups.get(0));
    }
}
