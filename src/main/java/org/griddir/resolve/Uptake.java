package org.griddir.resolve;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.griddir.hadoop.Daemon;
import org.griddir.hadoop.Reconfigurable;
import org.griddir.hadoop.Refresh;

/** Tells how a running daemon can take the change of one value that it holds: by a refresh, or only by a restart. */
public final class Uptake {
    private final Daemon daemon;
    private final HostConfig wanted;
    private final Predicate<String> reconfigurable;
    private final boolean dropsParts;
    private final boolean switchesAuthorization;

    /** @param reconfigurable whether the daemon's {@code -reconfig} lists a key */
    public Uptake(Daemon daemon, HostConfig wanted, Held before, Held after, Predicate<String> reconfigurable) {
        this.daemon = daemon;
        this.wanted = wanted;
        this.reconfigurable = reconfigurable;
        this.dropsParts = !after.parts().containsAll(before.parts());
        this.switchesAuthorization = PropertySet.SITE_FILES.stream()
                .map(file -> file + ":" + Refresh.AUTHORIZATION)
                .anyMatch(name -> !Objects.equals(
                        before.values().get(name), after.values().get(name)));
    }

    /** For a name in {@link Held#values}. Empty where it takes a restart. */
    public Optional<Refresh> of(String name) {
        if (Held.hostListsOf(daemon, wanted).contains(name)) {
            return Optional.of(Refresh.HOST_LISTS);
        }
        String[] fileAndKey = (name.contains(":") ? name : name + ":").split(":", 2);
        String key = fileAndKey[1];
        return Refresh.of(daemon, fileAndKey[0], key)
                .or(() -> Optional.of(Refresh.RECONFIGURATION)
                        .filter(refresh -> !key.isEmpty()
                                && Reconfigurable.isOfferedBy(daemon, wanted.version())
                                && reconfigurable.test(key)))
                .filter(this::isSafe);
    }

    private boolean isSafe(Refresh refresh) {
        return switch (refresh) {
            // One slip in a list of data dirs would take the same disk from every DataNode within a minute.
            case RECONFIGURATION -> !dropsParts;
            // A ResourceManager's queue can be drained; a JobTracker refuses to lose one.
            case QUEUES -> !dropsParts || daemon == Daemon.RESOURCE_MANAGER;
            case SERVICE_ACLS -> !switchesAuthorization;
            case HOST_LISTS, ADMIN_ACLS, PROXY_USERS -> true;
        };
    }
}
