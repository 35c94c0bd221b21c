package org.griddir.host;

import java.util.List;
import java.util.Optional;
import org.griddir.daemon.DaemonStatus;
import org.griddir.daemon.Daemons;
import org.griddir.daemon.Progress;
import org.griddir.hadoop.Daemon;
import org.griddir.model.GridSource;
import org.griddir.resolve.HostConfig;
import org.griddir.settings.Settings;

/**
 * How a host and its daemons stand.
 *
 * @param rendered empty on a host whose conf dir griddir has not yet written
 */
public record HostStatus(Optional<HostConfig> rendered, List<DaemonStatus> daemons) {
    /** Asks no directory. */
    public static HostStatus read(Settings settings, List<Daemon> named, Progress progress) {
        Optional<HostConfig> rendered = HostFiles.lastRendered(settings);
        if (rendered.isEmpty()) {
            progress.notes()
                    .accept("The state dir " + settings.stateDir() + " knows of no grid yet. Run: griddir boot");
        }
        return new HostStatus(rendered, new Daemons(settings, progress).status(named, rendered));
    }

    /** Measures the daemons against what the source says now, which the conf dir may not have yet. Writes nothing. */
    public static HostStatus against(GridSource source, Settings settings, List<Daemon> named, Progress progress) {
        Optional<HostConfig> latest =
                Optional.of(HostFiles.read(settings, source, progress.notes()).config());
        return new HostStatus(
                latest, new Daemons(settings, progress).status(named, HostFiles.lastRendered(settings), latest));
    }

    public boolean isCurrent() {
        return rendered.isPresent()
                && daemons.stream().allMatch(status -> status.state() == DaemonStatus.State.RUNNING);
    }
}
