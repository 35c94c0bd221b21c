package org.griddir.host.daemon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.spi.daemon.Daemon;

/**
 * The state of one daemon.
 *
 * @param assigned false for a daemon whose role the host does not have, or no longer has
 * @param changed the settings that differ from those it started with
 */
public record DaemonStatus(
        Daemon daemon, String user, Optional<Long> pid, List<Integer> ports, boolean assigned, List<String> changed) {
    public enum State {
        RUNNING,
        STALE,
        STOPPED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public State state() {
        if (pid.isEmpty()) {
            return State.STOPPED;
        }
        return assigned && changed.isEmpty() ? State.RUNNING : State.STALE;
    }
}
