package org.griddir.resolve;

import org.griddir.hadoop.Address;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.model.Setting;

/** Derives where a JobTracker is. */
record JobTrackerRules(Subject subject, Draft draft, Problems problems) {
    private static final String ADDRESS = "mapred.job.tracker";
    private static final int PORT = 9001;

    void derive(Group jobTracker) {
        if (jobTracker.hosts().size() > 1) {
            problems.error(
                    "too-many-masters",
                    jobTracker.place(),
                    "JobTracker group " + jobTracker.name() + " has "
                            + jobTracker.hosts().size()
                            + " hosts, but a JobTracker has no standby. Give each host a group of its own.");
        }
        Origin origin = new Origin.Rule("the JobTracker of group " + jobTracker.name(), jobTracker.place());
        JobMasters.deriveAddress(
                subject,
                draft,
                jobTracker,
                Setting.plain(
                        ADDRESS,
                        Address.of(jobTracker.hosts().names().get(0), PORT).toString(),
                        origin));
        if (subject.masters().with(Role.JOB_TRACKER).size() > 1) {
            draft.derive(
                    "mapred.system.dir",
                    "${hadoop.tmp.dir}/mapred/system-" + Member.idOf(jobTracker.name()),
                    new Origin.Rule("JobTrackers that share a system dir wipe each other's jobs", jobTracker.place()));
        }
    }
}
