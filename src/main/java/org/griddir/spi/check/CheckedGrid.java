package org.griddir.spi.check;

import java.util.List;
import java.util.Map;
import org.griddir.config.ConfLayout;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/**
 * A grid with what each kind of its hosts and clients gets.
 *
 * @param memberships every host is in exactly one
 * @param hosts one for all that differ only in their names and racks
 * @param clients by the name of their job master's group
 */
public record CheckedGrid(
        Grid grid,
        ConfLayout layout,
        List<SameGroups> memberships,
        List<CheckedHost> hosts,
        Map<String, Configuration> clients) {
    /** Hosts that are in exactly these groups. */
    public record SameGroups(List<Group> groups, HostSet hosts) {
        public boolean has(Role role) {
            return groups.stream().anyMatch(group -> group.has(role));
        }
    }

    public HadoopVersion version() {
        return layout.version();
    }

    public List<CheckedHost> hostsWith(Role role) {
        return hosts.stream().filter(host -> host.has(role)).toList();
    }

    /** How many hosts have the role and are not decommissioned. */
    public long countInService(Role role) {
        long count = 0;
        for (SameGroups membership : memberships) {
            if (membership.has(role)) {
                count += membership.hosts().names().stream()
                        .filter(name -> !grid.excluded().contains(name))
                        .count();
            }
        }
        return count;
    }
}
