package org.griddir.spi.daemon;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.griddir.config.Configuration;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;
import org.griddir.model.Variable;

/**
 * Everything that one host gets.
 *
 * @param groups the host's groups, by rising priority
 * @param daemons in the order in which they start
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
        Configuration configuration,
        List<ConfigFile> files,
        Map<String, Access> localAccess) {
    public HadoopVersion version() {
        return configuration.version();
    }

    public List<Variable> variables() {
        return configuration.variables();
    }

    public Set<Role> roles() {
        Set<Role> roles = new TreeSet<>();
        groups.forEach(group -> roles.addAll(group.roles()));
        return roles;
    }

    public Optional<ConfigFile> file(String name) {
        return files.stream().filter(file -> file.name().equals(name)).findFirst();
    }

    public HostConfig withFiles(List<ConfigFile> others) {
        return new HostConfig(grid, host, groups, jobMaster, rack, daemons, configuration, others, localAccess);
    }

    public HostConfig withConfiguration(Configuration other) {
        return new HostConfig(grid, host, groups, jobMaster, rack, daemons, other, files, localAccess);
    }
}
