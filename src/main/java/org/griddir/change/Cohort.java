package org.griddir.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.resolve.HostKinds;

/** Hosts that got the same settings before a change, and get the same after it. */
record Cohort(Optional<HostKinds.Kind> before, Optional<HostKinds.Kind> after, List<String> hosts) {
    /** Racks, and one entry for each host, make many kinds that differ in nothing that a host's files show. */
    static List<Cohort> all(Optional<Grid> before, Grid after) {
        Map<String, Seat> old = before.map(Cohort::seats).orElse(Map.of());
        Map<String, Seat> now = seats(after);
        Set<String> hosts = new LinkedHashSet<>(now.keySet());
        hosts.addAll(old.keySet());
        Map<List<Integer>, Cohort> cohorts = new LinkedHashMap<>();
        for (String host : hosts) {
            Optional<Seat> from = Optional.ofNullable(old.get(host));
            Optional<Seat> to = Optional.ofNullable(now.get(host));
            cohorts.computeIfAbsent(
                            List.of(
                                    from.map(Seat::sort).orElse(-1),
                                    to.map(Seat::sort).orElse(-1)),
                            first -> new Cohort(from.map(Seat::kind), to.map(Seat::kind), new ArrayList<>()))
                    .hosts()
                    .add(host);
        }
        return List.copyOf(cohorts.values());
    }

    /** Whether its hosts have the role both before and after. */
    boolean keeps(Role role) {
        return has(before, role) && has(after, role);
    }

    private static boolean has(Optional<HostKinds.Kind> kind, Role role) {
        return kind.isPresent() && kind.get().groups().stream().anyMatch(group -> group.has(role));
    }

    /** A grid that was edited by hand may not resolve in full, and must still be planned against. */
    Transition transitionOf(String host) {
        return new Transition(
                before.map(kind -> kind.resolve(host, new Problems())),
                after.map(kind -> kind.resolve(host, new Problems())));
    }

    /** Kinds of one sort resolve alike. */
    private record Seat(HostKinds.Kind kind, int sort) {}

    private static Map<String, Seat> seats(Grid grid) {
        Map<Object, Integer> numbers = new HashMap<>();
        Function<Object, Integer> number = thing -> numbers.computeIfAbsent(thing, first -> numbers.size());
        IdentityHashMap<Group, Integer> shapes = new IdentityHashMap<>();
        grid.groups().forEach(group -> shapes.put(group, number.apply(group.gist())));
        Map<String, Seat> seats = new LinkedHashMap<>();
        for (HostKinds.Kind kind : HostKinds.of(grid)) {
            List<Object> sort = new ArrayList<>();
            for (Group group : kind.groups()) {
                sort.add(group.isMaster() ? kind.hosts() : shapes.get(group));
            }
            Seat seat = new Seat(kind, number.apply(sort));
            kind.hosts().names().forEach(host -> seats.put(host, seat));
        }
        return seats;
    }
}
