package org.griddir.service.mr1;

import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.hadoop.Address;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.service.hadoop.CanonicalNames;
import org.griddir.service.hadoop.EqualShares;
import org.griddir.service.hadoop.HaMember;
import org.griddir.spi.resolve.Resolution;

/** Derives where a JobTracker is, and the shares of its queues. */
record JobTrackerDerivation(Resolution resolution) {
    static final String ADDRESS = "mapred.job.tracker";

    private static final int PORT = 9001;

    static List<String> queues(Configuration configuration) {
        return configuration.list("mapred.queue.names").stream().distinct().toList();
    }

    void derive(Group jobTracker) {
        if (jobTracker.hosts().size() > 1) {
            resolution
                    .problems()
                    .error(
                            "too-many-masters",
                            jobTracker.place(),
                            "JobTracker group " + jobTracker.name() + " has "
                                    + jobTracker.hosts().size()
                                    + " hosts, but a JobTracker has no standby. Give each host a group of its own.");
        }
        resolution.deriveJobMasterAddress(
                ADDRESS,
                Address.of(jobTracker.hosts().names().get(0), PORT).toString(),
                new Origin.Rule("the JobTracker of group " + jobTracker.name(), jobTracker.place()));
        new CanonicalNames(resolution).qualifyAddresses();
        if (resolution.masters().with(Mr1Roles.JOB_TRACKER).size() > 1) {
            resolution.derive(
                    "mapred.system.dir",
                    "${hadoop.tmp.dir}/mapred/system-" + HaMember.idOf(jobTracker.name()),
                    new Origin.Rule("JobTrackers that share a system dir wipe each other's jobs", jobTracker.place()));
        }
        Configuration configuration = resolution.configuration();
        if (resolution.has(Mr1Roles.JOB_TRACKER)
                && configuration
                        .text("mapred.jobtracker.taskScheduler")
                        .orElse("")
                        .endsWith("CapacityTaskScheduler")) {
            List<String> shares = queues(configuration).stream()
                    .map(queue -> "mapred.capacity-scheduler.queue." + queue + ".capacity")
                    .toList();
            EqualShares.derive(resolution, shares, jobTracker);
        }
    }
}
