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
import org.griddir.spi.daemon.HostConfig;

/**
 * The values to show for a grid's or a group's entry.
 *
 * @param sample the host that gets exactly these; empty if they are only what the entry declares
 */
public record EntryValues(Optional<String> sample, List<TracedValue> values) {
    /** With an entry for each host, whole configurations would say the same thing thousands of times. */
    private static final int MAX_GROUPS_RESOLVED = 500;

    public static EntryValues ofGrid(Grid grid) {
        return new EntryValues(
                Optional.empty(),
                TracedValue.declaredIn(grid.declarations(), HadoopVersion.of(grid), SecretReferences.namesIn(grid)));
    }

    /** By group name, in the grid's order. */
    public static Map<String, EntryValues> ofGroups(Grid grid) {
        HadoopVersion version = HadoopVersion.of(grid);
        Set<String> secrets = SecretReferences.namesIn(grid);
        boolean few = grid.groups().size() <= MAX_GROUPS_RESOLVED;
        Map<String, EntryValues> byGroup = new LinkedHashMap<>();
        for (Group group : grid.groups()) {
            if (few && !group.roles().isEmpty() && !group.hosts().isEmpty()) {
                String host = group.hosts().names().get(0);
                HostConfig config = Resolver.resolve(grid, host, Machine.ELSEWHERE, new Problems());
                byGroup.put(group.name(), new EntryValues(Optional.of(host), TracedValue.allOf(config)));
            } else {
                byGroup.put(
                        group.name(),
                        new EntryValues(
                                Optional.empty(), TracedValue.declaredIn(group.declarations(), version, secrets)));
            }
        }
        return byGroup;
    }
}
