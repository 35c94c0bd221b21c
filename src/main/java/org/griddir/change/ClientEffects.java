package org.griddir.change;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.griddir.config.Configuration;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.resolve.Resolver;

/** What a change does to the clients of a grid. */
final class ClientEffects {
    private ClientEffects() {}

    static List<Plan.ForClients> between(Optional<Grid> before, Grid after) {
        List<String> masters = after.jobMasters().stream().map(Group::name).toList();
        Map<Difference, List<String>> mastersByDifference = new LinkedHashMap<>();
        if (masters.size() < 2) {
            for (Difference difference : differences(before, after, Optional.empty())) {
                mastersByDifference.put(difference, masters);
            }
        } else {
            for (String master : masters) {
                for (Difference difference : differences(before, after, Optional.of(master))) {
                    mastersByDifference
                            .computeIfAbsent(difference, first -> new ArrayList<>())
                            .add(master);
                }
            }
        }
        Map<String, Plan.ForClients> blocks = new TreeMap<>();
        mastersByDifference.forEach((difference, affected) -> {
            List<String> named = affected.equals(masters) ? List.of() : affected;
            blocks.computeIfAbsent(String.join(",", named), first -> new Plan.ForClients(named, new ArrayList<>()))
                    .differences()
                    .add(difference);
        });
        return List.copyOf(blocks.values());
    }

    /** Empty where no client could use the grid, as after a bad edit by hand. */
    static Optional<Configuration> configurationOf(Grid grid, Optional<String> jobMaster) {
        try {
            return Optional.of(Resolver.forClient(grid, jobMaster).configuration());
        } catch (Failure unresolvable) {
            return Optional.empty();
        }
    }

    private static List<Difference> differences(Optional<Grid> before, Grid after, Optional<String> jobMaster) {
        Optional<Configuration> old = Optional.empty();
        if (before.isPresent()) {
            old = configurationOf(before.get(), jobMaster);
            if (old.isEmpty()) {
                old = configurationOf(before.get(), Optional.empty());
            }
        }
        return Difference.between(itemsOf(old), itemsOf(configurationOf(after, jobMaster)));
    }

    private static List<ConfigItem> itemsOf(Optional<Configuration> configuration) {
        return configuration.isPresent() ? ConfigItem.allOf(configuration.get()) : List.of();
    }
}
