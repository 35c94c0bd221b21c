package org.griddir.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.confdir.Fallback;
import org.griddir.host.daemon.DaemonStatus;
import org.griddir.host.daemon.Daemons;
import org.griddir.ldap.connect.ServerTrust;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/**
 * The state of a host and its daemons.
 *
 * @param rendered empty on a host whose conf dir griddir has not yet written
 * @param fallback present while the host runs from its saved copy
 * @param problems what needs a person, apart from the daemons
 */
public record HostStatus(
        Optional<HostConfig> rendered, List<DaemonStatus> daemons, Optional<Fallback> fallback, List<String> problems) {
    /** Asks no directory. */
    public static HostStatus read(Settings settings, List<Daemon> named, Reporter reporter) {
        Optional<HostConfig> rendered = HostFiles.lastRendered(settings);
        if (rendered.isEmpty()) {
            reporter.notes()
                    .accept("The state dir " + settings.stateDir() + " knows of no grid yet. Run: griddir boot");
        }
        Optional<Fallback> fallback = Fallback.read(settings.stateDir(), reporter.notes());
        return new HostStatus(
                rendered,
                new Daemons(settings, reporter).status(named, rendered),
                fallback,
                problems(settings, rendered, fallback));
    }

    /** Measures the daemons against what the source says now, which the conf dir may not have yet. Writes nothing. */
    public static HostStatus against(GridSource source, Settings settings, List<Daemon> named, Reporter reporter) {
        HostFiles files = HostFiles.read(settings, source, reporter.notes());
        Optional<HostConfig> latest = Optional.of(files.config());
        Optional<HostConfig> rendered = HostFiles.lastRendered(settings);
        return new HostStatus(
                latest,
                new Daemons(settings, reporter).status(named, rendered, latest),
                files.fallback(),
                problems(settings, rendered, files.fallback()));
    }

    public boolean isCurrent() {
        return rendered.isPresent()
                && problems.isEmpty()
                && daemons.stream().allMatch(status -> status.state() == DaemonStatus.State.RUNNING);
    }

    private static List<String> problems(
            Settings settings, Optional<HostConfig> rendered, Optional<Fallback> fallback) {
        List<String> problems = new ArrayList<>();
        if (rendered.isPresent()) {
            HostFiles.damage(settings, rendered.get())
                    .ifPresent(damage -> problems.add(damage + ". Run: griddir render"));
        }
        if (fallback.isPresent() && fallback.get().unverified()) {
            problems.add(
                    "no change reaches this host, because its directory cannot prove who it is. Use ldaps:// or set"
                            + " allow-unverified-server, then run: griddir render");
            return problems;
        }
        try {
            problems.addAll(ServerTrust.refusals(settings));
        } catch (Failure badSetting) {
            problems.add(badSetting.getMessage());
        }
        return problems;
    }
}
