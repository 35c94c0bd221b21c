package org.griddir.spi.daemon;

import java.nio.file.Path;
import java.util.Optional;

/** Where one host keeps what a daemon is started from. */
public interface HostPaths {
    Path confDir();

    /** One of Hadoop's scripts, such as {@code hdfs}. Fails if the host lacks the grid's Hadoop. */
    Path hadoopScript(String name);

    /** Empty if the host's settings name none. */
    Optional<Path> homeOf(Install install);
}
