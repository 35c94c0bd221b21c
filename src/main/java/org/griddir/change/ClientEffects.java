package org.griddir.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.config.Configuration;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.resolve.Resolver;

/** What a change does to the clients of a grid. */
final class ClientEffects {
    private ClientEffects() {}

    static List<Plan.ForClients> between(Optional<Grid> before, Grid after) {
        List<Optional<String>> choices = after.jobMasters().size() < 2
                ? List.of(Optional.empty())
                : after.jobMasters().stream()
                        .map(master -> Optional.of(master.name()))
                        .toList();
        Map<Difference, List<String>> mastersByDifference = new LinkedHashMap<>();
        for (Optional<String> master : choices) {
            List<Fact> old = before.flatMap(grid -> factsOf(grid, master).or(() -> factsOf(grid, Optional.empty())))
                    .orElse(List.of());
            for (Difference difference :
                    Difference.between(old, factsOf(after, master).orElse(List.of()))) {
                mastersByDifference
                        .computeIfAbsent(difference, first -> new ArrayList<>())
                        .addAll(master.stream().toList());
            }
        }
        Map<List<String>, List<Difference>> byMasters =
                new TreeMap<>(Comparator.comparing(masters -> String.join(",", masters)));
        mastersByDifference.forEach((difference, masters) -> byMasters
                .computeIfAbsent(masters.size() == choices.size() ? List.of() : masters, first -> new ArrayList<>())
                .add(difference));
        return byMasters.entrySet().stream()
                .map(block -> new Plan.ForClients(block.getKey(), block.getValue()))
                .toList();
    }

    /** Empty where no client could use the grid, as after a bad edit by hand. */
    static Optional<Configuration> propertiesOf(Grid grid, Optional<String> jobMaster) {
        try {
            return Optional.of(Resolver.forClient(grid, jobMaster).configuration());
        } catch (Failure unresolvable) {
            return Optional.empty();
        }
    }

    private static Optional<List<Fact>> factsOf(Grid grid, Optional<String> jobMaster) {
        return propertiesOf(grid, jobMaster).map(Fact::allOf);
    }
}
