package org.griddir.hadoop;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.griddir.model.HadoopVersion;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.service.mr1.Mr1Daemons;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Port;

/** How a daemon is known among a host's processes, and how it shows that it is up. */
public final class Signs {
    private Signs() {}

    /** The sockets that it listens on once it is up, even as a standby. Each has the keys that may give its port. */
    public static List<List<String>> sockets(Daemon daemon) {
        return daemon.ports().stream()
                .filter(Port::showsReadiness)
                .map(Port::keys)
                .toList();
    }

    /** Whether it opens its sockets only after a NameNode has answered it. */
    public static boolean waitsForNameNode(Daemon daemon, HadoopVersion version) {
        return waitsOutSafeMode(daemon)
                || (version == HadoopVersion.ONE
                        && Set.of(HdfsDaemons.DATA_NODE, HdfsDaemons.SECONDARY_NAME_NODE, Mr1Daemons.JOB_TRACKER)
                                .contains(daemon));
    }

    /** Whether it opens its sockets only after it has written to HDFS. */
    public static boolean waitsOutSafeMode(Daemon daemon) {
        return daemon == YarnDaemons.HISTORY_SERVER;
    }

    /** Whether a worker's log says, since its last start, that its master's host lists keep it out. */
    public static boolean showRefusal(String log) {
        return log.substring(log.lastIndexOf("STARTUP_MSG") + 1)
                .toLowerCase(Locale.ROOT)
                .contains("disallowed");
    }
}
