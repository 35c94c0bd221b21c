package org.griddir.spi.check;

import java.util.Optional;
import java.util.function.BiPredicate;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.Role;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/**
 * One host, standing for all that get the same.
 *
 * @param masters the grid with only its masters' groups, which is quick to search
 * @param count how many hosts it stands for
 * @param readsVariable whether a daemon is affected by the variable of that name
 */
public record CheckedHost(HostConfig config, Grid masters, int count, BiPredicate<Daemon, String> readsVariable) {
    public Configuration configuration() {
        return config.configuration();
    }

    public HadoopVersion version() {
        return config.version();
    }

    public boolean has(Role role) {
        return groupWith(role).isPresent();
    }

    public Optional<Group> groupWith(Role role) {
        for (Group group : config.groups()) {
            if (group.has(role) && version().has(role)) {
                return Optional.of(group);
            }
        }
        return Optional.empty();
    }
}
