package org.griddir.inspect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Problems;
import org.griddir.resolve.Machine;
import org.griddir.resolve.Resolver;
import org.griddir.secret.SecretReferences;

/**
 * The values to show for a grid's or a group's entry.
 *
 * @param sample the host that gets exactly these; empty if they are only what the entry declares
 */
public record EntryValues(Optional<String> sample, List<TracedValue> values) {
    /** With an entry for each host, whole configurations would say the same thing thousands of times. */
    private static final int MOST_GROUPS_RESOLVED = 500;

    public static EntryValues ofGrid(Grid grid) {
        return new EntryValues(
                Optional.empty(),
                TracedValue.declaredIn(grid.declarations(), HadoopVersion.of(grid), SecretReferences.namesIn(grid)));
    }

    /** By group name, in the grid's order. */
    public static Map<String, EntryValues> ofGroups(Grid grid) {
        HadoopVersion version = HadoopVersion.of(grid);
        Set<String> secrets = SecretReferences.namesIn(grid);
        boolean few = grid.groups().size() <= MOST_GROUPS_RESOLVED;
        Map<String, EntryValues> byGroup = new LinkedHashMap<>();
        for (Group group : grid.groups()) {
            Optional<String> sample = group.hosts().names().stream()
                    .findFirst()
                    .filter(host -> few && !group.roles().isEmpty());
            byGroup.put(
                    group.name(),
                    new EntryValues(
                            sample,
                            sample.map(host -> TracedValue.allOf(
                                            Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems())))
                                    .orElseGet(() -> TracedValue.declaredIn(group.declarations(), version, secrets))));
        }
        return byGroup;
    }
}
