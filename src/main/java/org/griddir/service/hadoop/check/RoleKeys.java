package org.griddir.service.hadoop.check;

import java.util.HashSet;
import java.util.Set;
import org.griddir.hadoop.KeyPattern;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;
import org.griddir.spi.check.CheckedGrid;

/** Keys that one role alone reads. */
public record RoleKeys(Role reader, KeyPattern keys) {
    /** Warns of each that is set on a group in which no host has the role. */
    public void check(CheckedGrid grid, Problems problems) {
        if (!grid.version().has(reader)) {
            return;
        }
        Set<String> groupsWithAReader = new HashSet<>();
        for (CheckedGrid.SameGroups membership : grid.memberships()) {
            if (membership.has(reader)) {
                membership.groups().forEach(group -> groupsWithAReader.add(group.name()));
            }
        }
        for (Group group : grid.grid().groups()) {
            if (group.hosts().isEmpty() || groupsWithAReader.contains(group.name())) {
                continue;
            }
            for (Setting setting : group.declarations().properties()) {
                if (!setting.typed() && keys.matches(setting.key()) && HadoopKeys.isHadoops(setting, grid.layout())) {
                    problems.warning(
                            "misplaced-key",
                            setting.origin().place(),
                            "only a " + reader.title() + " reads " + setting.key() + ", and no host of group "
                                    + group.name() + " is one. Move it to the grid, or to such a group.");
                }
            }
        }
    }
}
