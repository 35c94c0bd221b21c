package org.griddir.resolve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Role;
import org.griddir.model.Variable;

/**
 * Everything that one host gets.
 *
 * @param groups the host's groups, by rising priority
 * @param daemons in the order in which they start
 * @param variables every assignment of hadoop-env.sh, in order; a name can recur, and its last assignment wins
 * @param files whole files, sorted by name
 * @param localAccess who may read each XML file that holds local properties
 */
public record HostConfig(
        Grid grid,
        String host,
        List<Group> groups,
        Optional<Group> jobMaster,
        Optional<String> rack,
        List<Daemon> daemons,
        PropertySet properties,
        List<Variable> variables,
        List<ConfigFile> files,
        Map<String, Access> localAccess) {
    public HadoopVersion version() {
        return properties.version();
    }

    public Set<Role> roles() {
        return groups.stream().flatMap(group -> group.roles().stream()).collect(Collectors.toCollection(TreeSet::new));
    }

    public HostConfig withProperties(List<Property> all) {
        return new HostConfig(
                grid,
                host,
                groups,
                jobMaster,
                rack,
                daemons,
                new PropertySet(version(), all),
                variables,
                files,
                localAccess);
    }
}
