package org.griddir.daemon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.LoadedConfig;
import org.griddir.resolve.ReloadPolicy;
import org.griddir.service.Catalog;
import org.griddir.service.yarn.CapacityQueues;
import org.griddir.service.yarn.YarnDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Refresh;
import org.griddir.spi.daemon.Reporter;

/**
 * Gives running daemons what they can take live. What each has taken is recorded, so a refresh that fails stays due,
 * even across runs. Call it under the {@link HostLock}.
 */
public final class Refresher {
    private static final int QUEUE_COLUMN_FROM_THE_END = 5;

    /** What one process lists for {@code -reconfig}; nothing, where it could not be asked. */
    private record Offer(long pid, Optional<Set<String>> keys) {}

    private final Settings settings;
    private final Reporter progress;
    private final Daemons daemons;
    private final Map<Daemon, Offer> offers = new TreeMap<>(Catalog.startOrder());

    public Refresher(Settings settings, Reporter progress) {
        this.settings = settings;
        this.progress = progress;
        this.daemons = new Daemons(settings, progress);
    }

    /**
     * Returns whether no refresh failed.
     *
     * @param install writes the conf dir, in which a removed queue stays until it has run dry
     */
    public boolean bringUpTo(HostConfig wanted, Consumer<HostConfig> install) {
        offers.values().removeIf(offer -> offer.keys().isEmpty());
        SortedSet<String> removed = daemons.removedQueues(wanted);
        HostConfig forNow = CapacityQueues.keeping(removed, wanted);
        install.accept(forNow);
        Set<Daemon> failed = new TreeSet<>(Catalog.startOrder());
        forNow.daemons().stream().filter(daemon -> !refresh(daemon, forNow)).forEach(failed::add);
        if (!removed.isEmpty() && !failed.contains(YarnDaemons.RESOURCE_MANAGER) && areDrained(removed, forNow)) {
            install.accept(wanted);
            return refresh(YarnDaemons.RESOURCE_MANAGER, wanted) && failed.isEmpty();
        }
        return failed.isEmpty();
    }

    private boolean refresh(Daemon daemon, HostConfig config) {
        try {
            return daemons.running(daemon)
                    .map(process -> refresh(daemon, process, config))
                    .orElse(true);
        } catch (Failure failure) {
            progress.note(daemon.name() + ": " + failure.getMessage());
            return false;
        }
    }

    private boolean refresh(Daemon daemon, DaemonProcess process, HostConfig config) {
        LoadedConfig held = daemons.heldBy(daemon, process, config);
        LoadedConfig wanted = new DaemonInputs(daemon, config).loaded().digested();
        ReloadPolicy policy = new ReloadPolicy(
                new DaemonInputs(daemon, config),
                held,
                (refresh, key) -> offerOf(daemon, process, config).contains(key));
        Map<Refresh, List<String>> due = new TreeMap<>(Comparator.comparingInt(daemon.refreshes()::indexOf));
        for (String name : policy.changed()) {
            policy.refreshFor(name)
                    .ifPresent(refresh -> due.computeIfAbsent(refresh, first -> new ArrayList<>())
                            .add(name));
        }
        boolean allTaken = true;
        for (Map.Entry<Refresh, List<String>> step : due.entrySet()) {
            ProgramResult outcome = run(step.getKey(), daemon, hostOf(config));
            if (outcome.succeeded()) {
                held = held.after(step.getKey(), step.getValue(), wanted);
                daemons.remember(daemon, process.owner(), held);
                progress.result(daemon, "took the new " + step.getKey().subject());
            } else {
                allTaken = false;
                progress.note(daemon.name() + ": has not taken the new "
                        + step.getKey().subject() + "." + outcome.ending());
            }
        }
        return allTaken;
    }

    private static ProgramResult run(Refresh refresh, Daemon daemon, Host host) {
        if (refresh.kind() == Refresh.Kind.LISTED_BY_DAEMON) {
            return Reconfiguration.of(host, daemon).orElseThrow().run();
        }
        if (daemon == YarnDaemons.RESOURCE_MANAGER && isStandby(host)) {
            return new ProgramResult(0, "a standby refreshes itself as it becomes active");
        }
        return new AdminTools(host, daemon).run(new AdminCalls(host.config()).refresh(refresh, daemon));
    }

    private Set<String> offerOf(Daemon daemon, DaemonProcess process, HostConfig config) {
        Offer offer = offers.get(daemon);
        if (offer == null || offer.pid() != process.pid()) {
            offer = new Offer(
                    process.pid(), Reconfiguration.of(hostOf(config), daemon).flatMap(Reconfiguration::keys));
            offers.put(daemon, offer);
        }
        return offer.keys().orElse(Set.of());
    }

    // A standby has not seen the queues stop, so it could not take over without them.
    private boolean areDrained(Set<String> queues, HostConfig config) {
        Host host = hostOf(config);
        if (isStandby(host)) {
            return false;
        }
        ProgramResult listed =
                new AdminTools(host, YarnDaemons.RESOURCE_MANAGER).run(new AdminCalls(config).unfinishedApplications());
        boolean drained = listed.succeeded()
                && listed.output()
                        .lines()
                        .map(line -> line.split("\t", -1))
                        .filter(cells -> cells.length > QUEUE_COLUMN_FROM_THE_END)
                        .map(cells -> "." + cells[cells.length - QUEUE_COLUMN_FROM_THE_END].strip())
                        .noneMatch(used -> queues.stream().anyMatch(queue -> ("." + queue).endsWith(used)));
        if (!drained) {
            progress.note("Stopped, and to be removed when their jobs have ended: " + String.join(", ", queues));
        }
        return drained;
    }

    private static boolean isStandby(Host host) {
        return new AdminCalls(host.config())
                .serviceState(YarnDaemons.RESOURCE_MANAGER)
                .map(call -> new AdminTools(host, YarnDaemons.RESOURCE_MANAGER).run(call))
                .filter(asked -> asked.output().lines().anyMatch("standby"::equals))
                .isPresent();
    }

    private Host hostOf(HostConfig config) {
        return Host.of(settings, config, progress);
    }
}
