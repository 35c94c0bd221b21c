package org.griddir.spi.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.StorageKey;

/**
 * The rules by which {@code check} judges what a grid gives this service. Those that follow from a {@link Daemon}'s data
 * (storage, ports, logins) apply without being named here.
 *
 * <p>In each configuration that a rule gets, a secret and a value that the host decides read as references that cannot be
 * filled in. {@link Configuration#getIfKnown} leaves those out.
 */
public interface Checks {
    Checks NONE = new Checks() {};

    default void checkDeclarations(GridDeclarations declarations, Problems problems) {}

    /** Called once for each known value that somebody wrote and that a key with no file name finds. */
    default void checkValue(Value value, Problems problems) {}

    /** Called for each kind of host, and for the clients of each job master. */
    default void checkConfiguration(Configuration configuration, Problems problems) {}

    /** Called for each kind of host, whether or not it runs this service. */
    default void checkHost(CheckedHost host, Problems problems) {}

    default void checkGrid(CheckedGrid grid, Problems problems) {}

    /** Called for each host of this service's job master. */
    default void checkJobs(JobCluster cluster, Problems problems) {}

    default StorageTraits traitsOf(StorageKey key) {
        return StorageTraits.USUAL;
    }

    /** The value that makes a host's daemons log in with Kerberos, if it is in force. */
    default Optional<Value> kerberosSwitch(Configuration configuration) {
        return Optional.empty();
    }

    /** Names what one of this service's daemons needs on its host, for {@code doctor}. */
    default void listNeeds(HostNeeds needs) {}

    /** The masters of this service that {@code doctor} tries to reach from a host, besides its job master. */
    default List<Role> mastersNeededBy(HostConfig host) {
        return List.of();
    }
}
