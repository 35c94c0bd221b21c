package org.griddir.daemon;

import java.util.Map;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Launch;
import org.griddir.hadoop.StartArguments;
import org.griddir.model.Failure;

/** Takes a stopped NameNode back to before its upgrade, where Hadoop does that with a tool that asks and then exits. */
record UpgradeRollback(Host host) {
    /** The tool also rolls the shared journal back. */
    void refuseRunningPartners() {
        for (Address partner : host.peers().partners().values()) {
            if (Peers.answers(partner)) {
                throw Failure.wrong("no NameNode may run during a rollback, but its partner at " + partner
                        + " does. There, run: griddir stop namenode");
            }
        }
    }

    void run() {
        Launch tool = Launch.tool(Daemon.Service.HDFS, host.config().version(), "namenode", StartArguments.ROLLBACK);
        Outcome outcome = host.scripts(Daemon.NAME_NODE).program(tool, Map.of()).runWithInput("Y\n");
        if (!outcome.succeeded()) {
            throw Failure.wrong("Hadoop did not roll the file system back." + outcome.ending());
        }
        host.progress().result(Daemon.NAME_NODE, "rolled back to before the upgrade");
    }
}
