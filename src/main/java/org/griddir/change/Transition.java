package org.griddir.change;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Reconfigurable;
import org.griddir.resolve.Held;
import org.griddir.resolve.HostConfig;
import org.griddir.resolve.Uptake;

/** What one host got, and what it will get. Either is empty where the grid does not list it. */
record Transition(Optional<HostConfig> before, Optional<HostConfig> after) {
    /** A host that leaves keeps its files, so it only loses its roles. */
    List<Difference> differences() {
        return Difference.between(factsOf(before), factsOf(after)).stream()
                .filter(difference -> after.isPresent() || difference.name().kind() == Fact.Kind.ROLE)
                .toList();
    }

    /** The daemons that run on the host both before and after. */
    List<Daemon> staying() {
        return daemonsOf(before).stream().filter(daemonsOf(after)::contains).toList();
    }

    List<Daemon> starting() {
        return daemonsOf(after).stream()
                .filter(daemon -> !staying().contains(daemon))
                .toList();
    }

    List<Daemon> stopping() {
        return daemonsOf(before).stream()
                .filter(daemon -> !staying().contains(daemon))
                .toList();
    }

    /** Those of the differences that matter to a daemon which stays, each with how the daemon takes it. */
    Map<Difference, Plan.Action> takenBy(Daemon daemon, List<Difference> differences) {
        Set<String> names = differences.stream()
                .map(difference -> heldName(difference.name()))
                .collect(Collectors.toSet());
        Held old = Held.by(daemon, before.orElseThrow(), names::contains);
        Held now = Held.by(daemon, after.orElseThrow(), names::contains);
        Uptake uptake = new Uptake(daemon, after.orElseThrow(), old, now, key -> Reconfigurable.lists(daemon, key));
        Map<Difference, Plan.Action> taken = new LinkedHashMap<>();
        for (Difference difference : differences) {
            String name = heldName(difference.name());
            if (now.values().containsKey(name)
                    && difference.after().filter(Fact::isDecidedOnTheHost).isPresent()) {
                taken.put(difference, Plan.Action.RESTART);
            } else if (!Objects.equals(old.values().get(name), now.values().get(name))) {
                taken.put(difference, uptake.of(name).isPresent() ? Plan.Action.REFRESH : Plan.Action.RESTART);
            }
        }
        return taken;
    }

    private static String heldName(Fact.Name name) {
        return switch (name.kind()) {
            case PROPERTY -> name.file() + ":" + name.key();
            case VARIABLE -> "$" + name.key();
            case FILE -> name.key();
            case ROLE, RACK -> "";
        };
    }

    private static List<Fact> factsOf(Optional<HostConfig> config) {
        return config.map(Fact::allOf).orElse(List.of());
    }

    private static List<Daemon> daemonsOf(Optional<HostConfig> config) {
        return config.map(HostConfig::daemons).orElse(List.of());
    }
}
