package org.griddir.spi.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.griddir.model.Guard;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/** What one run knows of the data that it must not lose. */
public interface Safeguards {
    /** Whether the user has lifted the guard. */
    boolean allows(Guard guard);

    GridHistory history();

    /** The data dirs that the daemon has and has had on this host. */
    List<UsedDir> dirsOf(Daemon daemon);

    /** The data dirs that the daemon has under some configuration of this host. */
    List<Path> dirsIn(HostConfig config, Daemon daemon);

    /** For a daemon that needs a format: the hosts that ran it when this one last did not. */
    Set<String> earlierHostsOf(Daemon daemon);

    /** Records that the daemon's present dirs hold data. */
    void recordUse(Daemon daemon);
}
