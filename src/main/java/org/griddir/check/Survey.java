package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;
import org.griddir.resolve.HostKinds;
import org.griddir.service.Catalog;

/**
 * A grid with what each kind of its hosts and clients gets.
 *
 * @param clients by the name of their job master's group
 */
record Survey(Grid grid, List<HostKinds.Kind> kinds, List<Host> hosts, Map<String, Conf> clients) {
    HadoopVersion version() {
        return HadoopVersion.of(grid);
    }

    List<Host> hostsWith(Role role) {
        return hosts.stream().filter(host -> host.has(role)).toList();
    }

    /** How many hosts have the role and are not decommissioned. */
    long countOf(Role role) {
        return kinds.stream()
                .filter(kind -> kind.groups().stream().anyMatch(group -> group.has(role)))
                .flatMap(kind -> kind.hosts().names().stream())
                .filter(name -> !grid.excluded().contains(name))
                .count();
    }

    /** Each host of a JobTracker or ResourceManager group, with those around it. */
    List<JobCluster> jobClusters() {
        List<JobCluster> clusters = new ArrayList<>();
        for (Host master : hostsWith(Catalog.jobSystem(version()).master())) {
            Group group =
                    master.groupWith(Catalog.jobSystem(version()).master()).orElseThrow();
            List<Host> workers = hostsWith(Catalog.jobSystem(version()).worker()).stream()
                    .filter(worker ->
                            worker.config().jobMaster().map(Group::name).equals(Optional.of(group.name())))
                    .toList();
            clusters.add(new JobCluster(group, master, workers, clients.getOrDefault(group.name(), master.conf())));
        }
        return clusters;
    }
}
