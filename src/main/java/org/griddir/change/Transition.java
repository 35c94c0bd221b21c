package org.griddir.change;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.griddir.hadoop.Daemon;
import org.griddir.resolve.HostConfig;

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

    /** Those of the differences that a daemon which stays takes only when it restarts. */
    List<Difference> takenAtRestartBy(Daemon daemon, List<Difference> differences) {
        Map<String, String> old = before.orElseThrow().readAtStartBy(daemon);
        Map<String, String> now = after.orElseThrow().readAtStartBy(daemon);
        return differences.stream()
                .filter(difference -> {
                    String name = nameAtStart(difference.name());
                    boolean retuned = now.containsKey(name)
                            && difference
                                    .after()
                                    .filter(Fact::isDecidedOnTheHost)
                                    .isPresent();
                    return retuned || !Objects.equals(old.get(name), now.get(name));
                })
                .toList();
    }

    private static String nameAtStart(Fact.Name name) {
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
