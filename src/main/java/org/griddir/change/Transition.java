package org.griddir.change;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.LoadedConfig;
import org.griddir.resolve.ReloadPolicy;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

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
        DaemonInputs inputs = new DaemonInputs(daemon, after.orElseThrow());
        LoadedConfig running =
                new DaemonInputs(daemon, before.orElseThrow()).loaded().digested();
        ReloadPolicy policy = ReloadPolicy.expected(inputs, running);
        Set<String> changed = new HashSet<>(policy.changed());
        Set<String> read = inputs.loaded().values().keySet();
        Map<Difference, Plan.Action> taken = new LinkedHashMap<>();
        for (Difference difference : differences) {
            String name = heldName(difference.name());
            if (read.contains(name)
                    && difference.after().filter(Fact::isDecidedOnTheHost).isPresent()) {
                taken.put(difference, Plan.Action.RESTART);
            } else if (changed.contains(name)) {
                taken.put(difference, policy.refreshFor(name).isPresent() ? Plan.Action.REFRESH : Plan.Action.RESTART);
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
