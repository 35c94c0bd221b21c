package org.griddir.spi.daemon;

import java.util.List;
import org.griddir.model.HadoopVersion;

/** How the daemons and tools of one product are run. */
public interface Launcher {
    Launch start(Daemon daemon, HadoopVersion version);

    Launch tool(HadoopVersion version, String... arguments);

    /** The files of the conf dir that its scripts source, in order. */
    List<String> environmentFiles(HadoopVersion version);

    /** The variable that names the log dir where it is set; otherwise {@code HADOOP_LOG_DIR} does. */
    String logDirVariable(HadoopVersion version);
}
