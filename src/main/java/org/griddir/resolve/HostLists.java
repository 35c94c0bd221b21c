package org.griddir.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.ConfigFile;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Origin;
import org.griddir.model.Role;

/** Derives a master's lists of workers: whom it has, whom it admits and whom it shuts out. */
record HostLists(Subject subject, Draft draft) {
    // Hadoop admits every host when an include list is empty, so an empty one names an address that no host has.
    private static final String NOBODY = "0.0.0.0";

    private record Keeper(Role master, Role worker, String includeKey, String excludeKey, String filePrefix) {}

    private static final List<Keeper> KEEPERS = List.of(
            new Keeper(Role.NAME_NODE, Role.DATA_NODE, "dfs.hosts", "dfs.hosts.exclude", "dfs"),
            new Keeper(Role.JOB_TRACKER, Role.TASK_TRACKER, "mapred.hosts", "mapred.hosts.exclude", "mapred"),
            new Keeper(
                    Role.RESOURCE_MANAGER,
                    Role.NODE_MANAGER,
                    "yarn.resourcemanager.nodes.include-path",
                    "yarn.resourcemanager.nodes.exclude-path",
                    "yarn"));

    /** The names of the include and exclude files that the keys of masters of the given roles point to. */
    static Set<String> namedIn(PropertySet properties, Predicate<Role> masters) {
        return KEEPERS.stream()
                .filter(keeper -> masters.test(keeper.master()))
                .flatMap(keeper -> Stream.of(keeper.includeKey(), keeper.excludeKey()))
                .flatMap(key -> properties.value(key).stream())
                .map(path -> path.substring(path.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
    }

    List<ConfigFile> derive() {
        List<ConfigFile> files = new ArrayList<>();
        List<Group> allWorkers = new ArrayList<>();
        for (Keeper keeper : KEEPERS) {
            if (subject.has(keeper.master())) {

                files.add(listUnder(
                        keeper.excludeKey(),
                        keeper.filePrefix() + ".exclude",
                        plain(subject.grid().excluded().names()),
                        "decommissioned hosts"));
                if (subject.grid().admitListedOnly()) {
                    List<String> workers = hostsOf(subject.grid().groupsWith(keeper.worker()));
                    files.add(listUnder(
                            keeper.includeKey(),
                            keeper.filePrefix() + ".include",
                            workers.isEmpty() ? List.of(NOBODY) : workers,
                            "hadoopAdmitListedOnly"));
                }
                allWorkers.addAll(subject.grid().groupsWith(keeper.worker()));
            }
        }
        if (!files.isEmpty()) {
            files.add(list(subject.version().workersFile(), hostsOf(allWorkers), "the grid's workers"));
        }
        return files;
    }

    /** The list goes where the key already points, if that is in the conf dir. */
    private ConfigFile listUnder(String key, String usualName, List<String> hosts, String reason) {
        String folder = subject.confDir() + "/";
        draft.derive(
                key, folder + usualName, new Origin.Rule(reason, subject.grid().place()));
        String name = draft.value(key)
                .filter(path -> path.startsWith(folder))
                .map(path -> path.substring(folder.length()))
                .filter(ConfigFile::isPlainName)
                .orElse(usualName);
        return list(name, hosts, reason);
    }

    private ConfigFile list(String name, List<String> hosts, String reason) {
        String text = hosts.isEmpty() ? "" : String.join("\n", hosts) + "\n";
        return new ConfigFile(
                name,
                Bytes.of(text),
                Access.READABLE,
                new Origin.Rule(reason, subject.grid().place()));
    }

    private List<String> hostsOf(List<Group> groups) {
        Set<String> wanted = new HashSet<>();
        groups.forEach(group -> wanted.addAll(group.hosts().names()));
        return plain(subject.masters().allHosts().get().where(wanted::contains).names());
    }

    // Hadoop's own scripts hand these lists to a shell.
    private static List<String> plain(List<String> hosts) {
        return hosts.stream().filter(HostSet::isPlainName).toList();
    }
}
