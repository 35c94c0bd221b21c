package org.griddir.daemon;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Consumer;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Refresh;
import org.griddir.model.Failure;
import org.griddir.resolve.Held;
import org.griddir.resolve.HostConfig;
import org.griddir.resolve.Queues;
import org.griddir.resolve.Uptake;
import org.griddir.settings.Settings;

/**
 * Gives running daemons what they can take live. What each has taken is recorded, so a refresh that fails stays due,
 * even across runs. Call it under the {@link HostLock}.
 */
public final class Refresher {
    private static final int QUEUE_COLUMN_FROM_THE_END = 5;

    /** What one process lists for {@code -reconfig}; nothing, where it could not be asked. */
    private record Offer(long pid, Optional<Set<String>> keys) {}

    private final Settings settings;
    private final Progress progress;
    private final Daemons daemons;
    private final Map<Daemon, Offer> offers = new EnumMap<>(Daemon.class);

    public Refresher(Settings settings, Progress progress) {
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
        HostConfig forNow = Queues.keeping(removed, wanted);
        install.accept(forNow);
        Set<Daemon> failed = EnumSet.noneOf(Daemon.class);
        forNow.daemons().stream().filter(daemon -> !refresh(daemon, forNow)).forEach(failed::add);
        if (!removed.isEmpty() && !failed.contains(Daemon.RESOURCE_MANAGER) && areDrained(removed, forNow)) {
            install.accept(wanted);
            return refresh(Daemon.RESOURCE_MANAGER, wanted) && failed.isEmpty();
        }
        return failed.isEmpty();
    }

    private boolean refresh(Daemon daemon, HostConfig config) {
        try {
            return daemons.running(daemon)
                    .map(process -> refresh(daemon, process, config))
                    .orElse(true);
        } catch (Failure failure) {
            progress.note(daemon.label() + ": " + failure.getMessage());
            return false;
        }
    }

    private boolean refresh(Daemon daemon, DaemonProcess process, HostConfig config) {
        Held held = daemons.heldBy(daemon, process, config);
        Held wanted = Held.by(daemon, config).digested();
        Uptake uptake = new Uptake(
                daemon,
                config,
                held,
                wanted,
                key -> offerOf(daemon, process, config).contains(key));
        Map<Refresh, List<String>> due = new EnumMap<>(Refresh.class);
        held.differencesFrom(wanted)
                .forEach(name -> uptake.of(name)
                        .ifPresent(refresh -> due.computeIfAbsent(refresh, first -> new ArrayList<>())
                                .add(name)));
        boolean allTaken = true;
        for (Map.Entry<Refresh, List<String>> step : due.entrySet()) {
            Outcome outcome = run(step.getKey(), daemon, hostOf(config));
            if (outcome.succeeded()) {
                held = held.taking(step.getValue(), wanted);
                daemons.remember(daemon, process.owner(), held);
                progress.result(daemon, "took the new " + step.getKey().subject());
            } else {
                allTaken = false;
                progress.note(daemon.label() + ": has not taken the new "
                        + step.getKey().subject() + "." + outcome.ending());
            }
        }
        return allTaken;
    }

    private static Outcome run(Refresh refresh, Daemon daemon, Host host) {
        if (refresh == Refresh.RECONFIGURATION) {
            return Reconfiguration.of(host, daemon).orElseThrow().run();
        }
        if (daemon == Daemon.RESOURCE_MANAGER && isStandby(host)) {
            return new Outcome(0, "a standby refreshes itself as it becomes active");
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
        Outcome listed =
                new AdminTools(host, Daemon.RESOURCE_MANAGER).run(new AdminCalls(config).unfinishedApplications());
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
                .serviceState(Daemon.RESOURCE_MANAGER)
                .map(call -> new AdminTools(host, Daemon.RESOURCE_MANAGER).run(call))
                .filter(asked -> asked.output().lines().anyMatch("standby"::equals))
                .isPresent();
    }

    private Host hostOf(HostConfig config) {
        return Host.of(settings, config, progress);
    }
}
