package org.griddir.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.resolve.HostKinds;

/** Hosts that got the same settings before a change, and get the same after it. */
final class Cohort {
    private final Optional<HostKinds.Kind> before;
    private final Optional<HostKinds.Kind> after;
    private final List<String> hosts;
    private final Map<String, Transition> masterTransitions = new HashMap<>();

    /** A kind of host. Kinds with the same number resolve alike. */
    private record NumberedKind(Optional<HostKinds.Kind> kind, int number) {
        static final NumberedKind UNLISTED = new NumberedKind(Optional.empty(), -1);
    }

    private Cohort(Optional<HostKinds.Kind> before, Optional<HostKinds.Kind> after, List<String> hosts) {
        this.before = before;
        this.after = after;
        this.hosts = hosts;
    }

    /** Racks, and one entry for each host, make many kinds that differ in nothing that a host's files show. */
    static List<Cohort> all(Optional<Grid> before, Grid after) {
        Map<String, NumberedKind> old = before.isPresent() ? kindsByHost(before.get()) : new HashMap<>();
        Map<List<Integer>, Cohort> cohorts = new LinkedHashMap<>();
        for (Map.Entry<String, NumberedKind> host : kindsByHost(after).entrySet()) {
            NumberedKind from = Objects.requireNonNullElse(old.remove(host.getKey()), NumberedKind.UNLISTED);
            add(cohorts, host.getKey(), from, host.getValue());
        }
        old.forEach((leaving, from) -> add(cohorts, leaving, from, NumberedKind.UNLISTED));
        return List.copyOf(cohorts.values());
    }

    List<String> hosts() {
        return hosts;
    }

    /** Whether its hosts have the role both before and after. */
    boolean keeps(Role role) {
        return has(before, role) && has(after, role);
    }

    Cohort limitedTo(Set<String> wanted) {
        return new Cohort(before, after, hosts.stream().filter(wanted::contains).toList());
    }

    Transition transitionOf(String host) {
        // A master's files list every host of the grid, so it is resolved only once.
        if (isMaster(before) || isMaster(after)) {
            return masterTransitions.computeIfAbsent(host, this::resolve);
        }
        return resolve(host);
    }

    /** A grid that was edited by hand may not resolve in full, and must still be planned against. */
    private Transition resolve(String host) {
        return new Transition(
                before.map(kind -> kind.resolve(host, new Problems())),
                after.map(kind -> kind.resolve(host, new Problems())));
    }

    private static boolean isMaster(Optional<HostKinds.Kind> kind) {
        return kind.isPresent() && kind.get().groups().stream().anyMatch(Group::isMaster);
    }

    private static void add(Map<List<Integer>, Cohort> cohorts, String host, NumberedKind from, NumberedKind to) {
        cohorts.computeIfAbsent(
                        List.of(from.number(), to.number()),
                        first -> new Cohort(from.kind(), to.kind(), new ArrayList<>()))
                .hosts()
                .add(host);
    }

    private static boolean has(Optional<HostKinds.Kind> kind, Role role) {
        return kind.isPresent() && kind.get().groups().stream().anyMatch(group -> group.has(role));
    }

    private static Map<String, NumberedKind> kindsByHost(Grid grid) {
        Map<Object, Integer> numbers = new HashMap<>();
        IdentityHashMap<Group, Integer> groupNumbers = new IdentityHashMap<>();
        for (Group group : grid.groups()) {
            groupNumbers.put(group, numberOf(group.contentKey(), numbers));
        }
        Map<String, NumberedKind> kinds = new LinkedHashMap<>();
        for (HostKinds.Kind kind : HostKinds.of(grid)) {
            List<Object> signature = new ArrayList<>();
            for (Group group : kind.groups()) {
                signature.add(group.isMaster() ? kind.hosts() : groupNumbers.get(group));
            }
            NumberedKind numbered = new NumberedKind(Optional.of(kind), numberOf(signature, numbers));
            for (String host : kind.hosts().names()) {
                kinds.put(host, numbered);
            }
        }
        return kinds;
    }

    private static int numberOf(Object value, Map<Object, Integer> numbers) {
        return numbers.computeIfAbsent(value, first -> numbers.size());
    }
}
