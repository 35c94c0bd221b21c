package org.griddir.resolve;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.HadoopVersion;
import org.griddir.hadoop.Keys;
import org.griddir.hadoop.Readers;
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

    /**
     * What the daemon reads once, as it starts, under names such as {@code hdfs-site.xml:dfs.replication}. It must
     * restart when this changes, and need not for any other change.
     */
    public SortedMap<String, String> readAtStartBy(Daemon daemon) {
        SortedMap<String, String> read = new TreeMap<>();
        for (Property property : properties.all()) {
            if (Readers.readsKey(daemon, property.file(), Keys.spell(property.key(), HadoopVersion.THREE))) {
                read.put(
                        property.file() + ":" + property.key(),
                        (property.isFinal() ? "final " : "plain ")
                                + (property.isDecidedOnTheHost()
                                        ? property.origin().describe()
                                        : property.value()));
            }
        }
        for (Variable variable : variables) {
            if (Readers.readsVariable(daemon, variable.name())) {
                read.merge("$" + variable.name(), variable.value(), (first, next) -> first + "\n" + next);
            }
        }
        for (ConfigFile file : files) {
            if (Readers.readsFileAtStart(daemon, file.name())) {
                read.put(file.name(), file.content().sha256());
            }
        }
        return read;
    }
}
