package org.griddir.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.check.CheckedGrid;
import org.griddir.spi.check.CheckedHost;
import org.griddir.spi.check.IdleMasterRule;
import org.griddir.spi.check.JobCluster;
import org.griddir.spi.resolve.JobSystem;

/** Finds the workers and the clients of each job master. */
final class JobClusters {
    private JobClusters() {}

    static List<JobCluster> of(CheckedGrid grid, JobSystem jobs) {
        List<JobCluster> clusters = new ArrayList<>();
        for (CheckedHost master : grid.hostsWith(jobs.master())) {
            Group group = master.groupWith(jobs.master()).orElseThrow();
            List<CheckedHost> workers = new ArrayList<>();
            for (CheckedHost worker : grid.hostsWith(jobs.worker())) {
                Optional<Group> chosen = worker.config().jobMaster();
                if (chosen.isPresent() && chosen.get().name().equals(group.name())) {
                    workers.add(worker);
                }
            }
            Configuration client = grid.clients().getOrDefault(group.name(), master.configuration());
            clusters.add(new JobCluster(group, master, workers, client));
        }
        return clusters;
    }

    static void checkWorkers(CheckedGrid grid, Role worker, List<JobCluster> clusters, Problems problems) {
        // A worker whose master could not be told has its own finding.
        if (grid.hostsWith(worker).stream()
                .anyMatch(host -> host.config().jobMaster().isEmpty())) {
            return;
        }
        for (JobCluster cluster : clusters) {
            if (cluster.workers().isEmpty()) {
                IdleMasterRule.report(cluster.group(), worker, "its jobs wait for ever", problems);
            }
        }
    }
}
