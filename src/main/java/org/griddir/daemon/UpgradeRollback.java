package org.griddir.daemon;

import java.util.Map;
import org.griddir.hadoop.Address;
import org.griddir.hadoop.StartArguments;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.service.hadoop.HadoopLauncher;
import org.griddir.service.hdfs.HdfsAddresses;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Launch;

/** Takes a stopped NameNode back to before its upgrade, where Hadoop does that with a tool that asks and then exits. */
record UpgradeRollback(Host host) {
    /** The tool also rolls the shared journal back. */
    void refuseRunningPartners() {
        for (Address partner : host.peers().partners().values()) {
            if (HdfsAddresses.answers(partner)) {
                throw Failure.wrong("no NameNode may run during a rollback, but its partner at " + partner
                        + " does. There, run: griddir stop namenode");
            }
        }
    }

    void run() {
        Launch tool = HadoopLauncher.HDFS.tool(host.config().version(), "namenode", StartArguments.ROLLBACK);
        ProgramResult outcome =
                host.scripts(HdfsDaemons.NAME_NODE).program(tool, Map.of()).runWithInput("Y\n");
        if (!outcome.succeeded()) {
            throw Failure.wrong("Hadoop did not roll the file system back." + outcome.ending());
        }
        host.progress().result(HdfsDaemons.NAME_NODE, "rolled back to before the upgrade");
    }
}
