package org.griddir.spi.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.griddir.config.ConfLayout;
import org.griddir.config.Configuration;
import org.griddir.config.ConfigurationBuilder;
import org.griddir.config.Layer;
import org.griddir.config.Value;
import org.griddir.hadoop.Address;
import org.griddir.model.ConfigFile;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Role;
import org.griddir.model.Variable;

/** A grid's master groups: the part of it that every host and client sees alike. */
public final class MasterGroups {
    private final Grid grid;
    private final ConfLayout layout;
    private final List<Group> groups;
    private final Supplier<HostSet> allHosts;
    private final Map<String, Configuration> declaredByGroup = new HashMap<>();
    private final Map<String, Optional<ConfigFile>> sharedFiles = new HashMap<>();

    /** @param allHosts the grid's hosts, which are slow to sort and which only some masters need */
    public MasterGroups(Grid grid, ConfLayout layout, Supplier<HostSet> allHosts) {
        this.grid = grid;
        this.layout = layout;
        this.groups = grid.groups().stream().filter(Group::isMaster).toList();
        this.allHosts = allHosts;
    }

    public Grid grid() {
        return grid;
    }

    public ConfLayout layout() {
        return layout;
    }

    public List<Group> all() {
        return groups;
    }

    public HostSet allHosts() {
        return allHosts.get();
    }

    /** None, for a role that the grid's version lacks. */
    public List<Group> with(Role role) {
        if (!role.existsIn(layout.version())) {
            return List.of();
        }
        return groups.stream().filter(group -> group.has(role)).toList();
    }

    /** What the master's group sets, over what the grid does. */
    public Configuration declaredBy(Group master) {
        return declaredByGroup.computeIfAbsent(master.name(), name -> layersOf(master));
    }

    /** A file that is the same on all hosts that get it, and so is made once however many of them are resolved. */
    public Optional<ConfigFile> sharedFile(String purpose, Supplier<Optional<ConfigFile>> maker) {
        return sharedFiles.computeIfAbsent(purpose, first -> maker.get());
    }

    /** The port that the master or the grid sets in the key. */
    public Optional<Integer> declaredPort(Group master, String key) {
        return declaredBy(master).getIfSet(key).flatMap(Value::port);
    }

    /** The port that is set in the key, or else its default one. */
    public int port(Group master, String key) {
        return declaredPort(master, key)
                .or(() -> Configuration.of(layout, List.of(), grid.place())
                        .get(key)
                        .flatMap(Value::port))
                .orElseThrow();
    }

    /** The address of one of the group's hosts, with the {@linkplain #port port} of the key. */
    public String address(Group master, String host, String key) {
        return Address.of(host, port(master, key)).toString();
    }

    /** The job master at an address; of two on one host, the one that sets that very address in one of the keys. */
    public Optional<Group> jobMasterAt(String address, List<String> keys) {
        Optional<Group> found = Optional.empty();
        for (Group group : groups) {
            boolean takesJobs =
                    group.roles().stream().anyMatch(role -> role.isJobMaster() && role.existsIn(layout.version()));
            if (!takesJobs || !MasterAddresses.pointsAt(address, group)) {
                continue;
            }
            if (keys.stream()
                    .anyMatch(key ->
                            declaredBy(group).isSet(key) && declaredBy(group).is(key, address))) {
                return Optional.of(group);
            }
            if (found.isEmpty()) {
                found = Optional.of(group);
            }
        }
        return found;
    }

    private Configuration layersOf(Group master) {
        List<Variable> variables = new ArrayList<>(grid.declarations().variables());
        variables.addAll(master.declarations().variables());
        ConfigurationBuilder builder = new ConfigurationBuilder(layout, variables, master.place());
        grid.declarations().properties().forEach(setting -> builder.put(Layer.GRID, setting));
        master.declarations().properties().forEach(setting -> builder.put(Layer.GROUP, setting));
        return builder.build();
    }
}
