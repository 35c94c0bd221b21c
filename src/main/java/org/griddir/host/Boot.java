package org.griddir.host;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.griddir.daemon.DaemonStatus;
import org.griddir.daemon.Daemons;
import org.griddir.daemon.DryRun;
import org.griddir.daemon.GridHistory;
import org.griddir.daemon.HostLock;
import org.griddir.daemon.NameNodeFormat;
import org.griddir.daemon.Refresher;
import org.griddir.daemon.Safeguards;
import org.griddir.daemon.Starter;
import org.griddir.hadoop.StartArguments;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.model.Guard;
import org.griddir.model.HadoopVersion;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;

/** The commands that bring a host's daemons in line with the directory. Each renders first, and they take turns. */
public final class Boot {
    private final Settings settings;
    private final Supplier<GridSource> sources;
    private final GridHistory history;
    private final Set<Guard> allowed;
    private final Reporter progress;
    private final Daemons daemons;

    /**
     * What the user asked for.
     *
     * @param daemons all of the host's, if empty
     * @param arguments for the one daemon that is named
     */
    public record Request(List<Daemon> daemons, List<String> arguments) {
        public Request {
            if (!arguments.isEmpty() && daemons.size() != 1) {
                throw Failure.usage("name the one daemon that the arguments are for, as in: namenode -- -upgrade");
            }
            arguments.stream().filter(StartArguments::formats).findFirst().ifPresent(argument -> {
                throw Failure.usage(argument + " would format, which only griddir format does");
            });
        }
    }

    public Boot(
            Settings settings,
            Supplier<GridSource> sources,
            GridHistory history,
            Set<Guard> allowed,
            Reporter progress) {
        this.settings = settings;
        this.sources = sources;
        this.history = history;
        this.allowed = allowed;
        this.progress = progress;
        this.daemons = new Daemons(settings, progress);
    }

    /** With neither a directory nor a saved copy, it keeps trying for as long as its patience lasts. */
    public void boot(Request request, boolean adopt, Duration patience) {
        new Backoff(patience, progress.notes())
                .retrying(() -> inTurn(files -> {
                    List<Daemon> chosen = chosen(request, files.config());
                    Safeguards safeguards = safeguardsFor(files.config());
                    Optional<Starter> starter = starterOf(chosen, files.config(), safeguards);
                    install(files, safeguards, adopt);
                    starter.ifPresent(ready -> ready.start(chosen, request.arguments()));
                }));
    }

    public void dryRun(Request request) {
        HostConfig config = read().config();
        List<Daemon> chosen = chosen(request, config);
        progress.results()
                .accept("would write " + settings.confDir() + " for " + config.host() + " of grid "
                        + config.grid().name());
        new DryRun(settings, config, safeguardsFor(config), progress).describe(chosen, request.arguments());
    }

    /** Nothing is stopped until the new configuration is in place. What a refresh can fix does not count as stale. */
    public void restart(Request request, boolean onlyStale) {
        inTurn(files -> {
            List<Daemon> chosen = chosen(request, files.config());
            Safeguards safeguards = safeguardsFor(files.config());
            Optional<Starter> starter = starterOf(chosen, files.config(), safeguards);
            install(files, safeguards, false);
            if (onlyStale) {
                new Refresher(settings, progress).bringUpTo(files.config(), files::install);
            }
            List<Daemon> due = onlyStale ? stale(chosen, files.config()) : chosen;
            if (due.contains(YarnDaemons.RESOURCE_MANAGER)) {
                files.install();
            }
            if (!due.isEmpty()) {
                starter.orElseThrow().restart(due, request.arguments());
            } else if (onlyStale) {
                progress.notes().accept("No daemon is stale.");
            }
        });
    }

    public void format(Optional<String> clusterId, boolean adopt) {
        inTurn(files -> {
            Safeguards safeguards = safeguardsFor(files.config());
            NameNodeFormat format = new NameNodeFormat(settings, files.config(), safeguards, progress);
            install(files, safeguards, adopt);
            format.run(clusterId);
        });
    }

    private void inTurn(Consumer<HostFiles> work) {
        HostLock.holding(settings, progress.notes(), () -> work.accept(read()));
    }

    private HostFiles read() {
        try (GridSource source = sources.get()) {
            return HostFiles.read(settings, source, progress.notes());
        }
    }

    private Safeguards safeguardsFor(HostConfig config) {
        return new Safeguards(StorageGuard.read(settings, config, history, progress), history, allowed);
    }

    private Optional<Starter> starterOf(List<Daemon> chosen, HostConfig config, Safeguards safeguards) {
        if (chosen.isEmpty()) {
            progress.notes()
                    .accept(config.host() + " has no role in grid "
                            + config.grid().name() + " that runs a daemon.");
            return Optional.empty();
        }
        return Optional.of(new Starter(settings, config, chosen, safeguards, progress));
    }

    private void install(HostFiles files, Safeguards safeguards, boolean adopt) {
        safeguards.storage().save();
        daemons.takeOver(() -> StorageGuard.lastRendered(settings));
        if (adopt ? files.adopt() : files.install()) {
            progress.notes().accept("Wrote " + settings.confDir());
        }
        daemons.takeOver(() -> Optional.of(files.config()));
        daemons.status(List.of(), Optional.of(files.config())).stream()
                .filter(status -> !status.assigned())
                .map(status -> status.daemon().name())
                .forEach(name -> progress.notes()
                        .accept("The " + name
                                + " still runs, though this host has lost that role. End it with: griddir stop "
                                + name));
    }

    private List<Daemon> stale(List<Daemon> chosen, HostConfig config) {
        return daemons.status(chosen, Optional.of(config)).stream()
                .filter(status -> status.assigned() && status.state() == DaemonStatus.State.STALE)
                .map(DaemonStatus::daemon)
                .toList();
    }

    // In the background nobody could answer its questions, and Hadoop would ask them for ever.
    private void refuseTool(Daemon daemon, HadoopVersion version, List<String> arguments) {
        Optional<String> tool = StartArguments.firstThatExits(daemon, version, arguments);
        if (tool.isEmpty() || StartArguments.runRollbackTool(daemon, version, arguments)) {
            return;
        }
        if (tool.get().equalsIgnoreCase(StartArguments.ROLLBACK)) {
            throw Failure.usage(tool.get() + " takes no other argument");
        }
        throw Failure.usage("with " + tool.get() + " the " + daemon.name()
                + " does one job and exits, and may ask questions. Run that in a terminal, as the daemon's user: "
                + daemon.launcher().tool(version).script() + " --config " + settings.confDir() + " "
                + daemon.name() + " " + String.join(" ", arguments));
    }

    private List<Daemon> chosen(Request request, HostConfig config) {
        for (Daemon daemon : request.daemons()) {
            if (!config.daemons().contains(daemon)) {
                throw Failure.wrong("grid " + config.grid().name() + " gives " + config.host() + " no " + daemon.name()
                        + ". Its daemons are: "
                        + (config.daemons().isEmpty()
                                ? "none"
                                : config.daemons().stream().map(Daemon::name).collect(joining(", "))));
            }
            refuseTool(daemon, config.version(), request.arguments());
        }
        return config.daemons().stream()
                .filter(daemon ->
                        request.daemons().isEmpty() || request.daemons().contains(daemon))
                .toList();
    }
}
