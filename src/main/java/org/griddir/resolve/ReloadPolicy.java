package org.griddir.resolve;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.griddir.config.ConfFile;
import org.griddir.config.Configuration;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostLists;
import org.griddir.spi.daemon.Refresh;

/** Tells how a running daemon can take the change of one of its inputs: by a refresh, or only by a restart. */
public final class ReloadPolicy {
    private final DaemonInputs wanted;
    private final Daemon daemon;
    private final Configuration configuration;
    private final List<String> changed;
    private final Set<String> changedKeys = new HashSet<>();
    private final boolean dropsParts;
    private final boolean readsListsDifferently;
    private final BiPredicate<Refresh, String> offers;

    /**
     * @param running as digests
     * @param offers whether the daemon lists a key for a refresh of the kind {@link Refresh.Kind#LISTED_BY_DAEMON}
     */
    public ReloadPolicy(DaemonInputs wanted, LoadedConfig running, BiPredicate<Refresh, String> offers) {
        this.wanted = wanted;
        this.daemon = wanted.daemon();
        this.configuration = wanted.configuration();
        this.changed = wanted.changedSince(running);
        this.dropsParts = !daemon.partsIn(configuration).containsAll(running.parts());
        this.offers = offers;
        Optional<HostLists> lists = daemon.hostLists();
        this.readsListsDifferently = lists.isPresent() && lists.get().areReadDifferentlyAfter(changed);
        for (String name : changed) {
            changedKeys.add(name.substring(name.indexOf(':') + 1));
        }
    }

    /** For a plan, which cannot ask the daemon. */
    public static ReloadPolicy expected(DaemonInputs wanted, LoadedConfig running) {
        return new ReloadPolicy(
                wanted, running, (refresh, key) -> refresh.keys().test(key));
    }

    /** The names of the inputs that have changed. */
    public List<String> changed() {
        return changed;
    }

    /** Empty where it takes a restart. A key that others refer to is refreshed only if one refresh covers them all. */
    public Optional<Refresh> refreshFor(String name) {
        String[] fileAndKey = name.split(":", 2);
        if (fileAndKey.length == 1) {
            return refreshFor(name, "");
        }
        Set<Optional<Refresh>> ways = new HashSet<>();
        for (String reader : wanted.seenThrough(fileAndKey[0], fileAndKey[1])) {
            String[] read = reader.split(":", 2);
            ways.add(refreshFor(read[0], read[1]));
        }
        return ways.size() == 1 ? ways.iterator().next() : Optional.empty();
    }

    private Optional<Refresh> refreshFor(String file, String key) {
        if (isSwitchedOn(file)) {
            return Optional.empty();
        }
        for (Refresh refresh : daemon.refreshes()) {
            if (refresh.versions().contains(configuration.version()) && covers(refresh, file, key)) {
                // One mistake in a list of data dirs would otherwise take a disk from every DataNode within a minute.
                return dropsParts && refresh.kind().keepsParts() ? Optional.empty() : Optional.of(refresh);
            }
        }
        return Optional.empty();
    }

    private boolean covers(Refresh refresh, String file, String key) {
        return switch (refresh.kind()) {
            case HOST_LISTS -> {
                HostLists lists = daemon.hostLists().orElseThrow();
                yield !readsListsDifferently
                        && (refresh.covers(file, key)
                                || lists.filesIn(configuration).contains(file));
            }
            case LISTED_BY_DAEMON ->
                !key.isEmpty() && configuration.layout().siteFiles().contains(file) && offers.test(refresh, key);
            case PLAIN, ADDS_PARTS, REPLACES_PARTS -> refresh.covers(file, key);
        };
    }

    /** A daemon that started with the file switched off refuses to refresh it. */
    private boolean isSwitchedOn(String file) {
        Optional<String> switchKey = configuration.layout().declared(file).flatMap(ConfFile::switchKey);
        return switchKey.isPresent() && changedKeys.contains(switchKey.get());
    }
}
