package org.griddir.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/** One host of a grid, with what its groups make of it. */
public record HostSummary(String name, List<String> groups, Set<Role> roles, String rack, boolean decommissioned) {
    /** In natural order. */
    public static List<HostSummary> allOf(Grid grid) {
        Map<String, List<Group>> groups = new HashMap<>();
        for (Group group : grid.groups()) {
            for (String name : group.hosts().names()) {
                groups.computeIfAbsent(name, first -> new ArrayList<>(2)).add(group);
            }
        }
        Map<String, String> racks = grid.racks();
        return grid.hosts().names().stream()
                .map(name -> of(
                        name,
                        groups.getOrDefault(name, List.of()),
                        racks.getOrDefault(name, Overview.DEFAULT_RACK),
                        grid))
                .toList();
    }

    public static HostSet namesOf(List<HostSummary> hosts) {
        return HostSet.of(hosts.stream().map(HostSummary::name).toList());
    }

    private static HostSummary of(String name, List<Group> groups, String rack, Grid grid) {
        Set<Role> roles = new TreeSet<>();
        groups.forEach(group -> roles.addAll(group.roles()));
        return new HostSummary(
                name,
                groups.stream().map(Group::name).toList(),
                roles,
                rack,
                grid.excluded().contains(name));
    }
}
