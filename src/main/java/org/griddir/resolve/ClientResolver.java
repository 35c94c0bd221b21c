package org.griddir.resolve;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.Audience;
import org.griddir.hadoop.CommandKeys;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.TuningPolicy;

/** What a client gets: the grid and what its masters publish, less what is for hosts alone, then its own properties. */
final class ClientResolver {
    private static final String SLOW_START = "mapred.reduce.slowstart.completed.maps";

    private ClientResolver() {}

    static ClientConfig resolve(Grid grid, Optional<String> jobMasterName, Problems problems) {
        Subject client = Subject.client(Masters.of(grid));
        Optional<Group> jobMaster = JobMasters.ofClient(client, jobMasterName, problems);
        Draft draft = new Draft(client.version());
        grid.declarations().properties().forEach(setting -> draft.put(Layer.GRID, client.fillIn(setting)));
        Published.addTo(draft, client, jobMaster);
        draft.removeIf(ClientResolver::dependsOnAHost);
        Resolver.deriveAddresses(client, draft, jobMaster, problems);
        draft.removeIf(property -> property.layer() != Layer.DERIVED && isForHosts(property));
        if (isTuned(grid)) {
            draft.derive(
                    SLOW_START,
                    "0.8",
                    new Origin.Rule("early reducers would hold the large slots of a tuned grid", grid.place()));
        }
        grid.declarations().finalKeys().forEach(draft::markFinal);
        grid.declarations().clientProperties().forEach(setting -> draft.put(Layer.CLIENT, client.fillIn(setting)));
        for (Group master : mastersUsed(client, jobMaster)) {
            master.declarations()
                    .clientProperties()
                    .forEach(setting -> draft.put(Layer.CLIENT, client.fillIn(setting)));
        }
        draft.removeIf(property -> property.layer() != Layer.DERIVED && CommandKeys.contains(property.key()));
        return new ClientConfig(grid, jobMaster, draft.finish());
    }

    private static boolean dependsOnAHost(Property property) {
        return property.value().contains(Subject.HOSTNAME) || property.value().contains(Subject.CONF_DIR);
    }

    private static boolean isForHosts(Property property) {
        return !PropertySet.SITE_FILES.contains(property.file()) || Audience.isForHostsOnly(property.key());
    }

    private static boolean isTuned(Grid grid) {
        return Stream.concat(
                        Stream.of(grid.declarations()), grid.groups().stream().map(Group::declarations))
                .flatMap(declarations -> declarations.tuning().stream())
                .anyMatch(policy -> policy != TuningPolicy.OFF);
    }

    /** The job master comes last, so that its properties win. */
    private static List<Group> mastersUsed(Subject client, Optional<Group> jobMaster) {
        Stream<Group> others = client.masters().groups().stream()
                .filter(group ->
                        group.has(Role.NAME_NODE) || !group.has(client.version().jobMaster()))
                .sorted(Comparator.comparingInt(Group::priority));
        return Stream.concat(others, jobMaster.stream()).toList();
    }
}
