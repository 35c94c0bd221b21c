package org.griddir.spi.fleet;

import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.HostSet;

/**
 * The hosts of one master that stand in for each other, such as an HA pair or a quorum. A roll restarts them one at a
 * time: first those that are stopped, and the leader last. A method stops the roll by throwing a {@link Failure}.
 */
public interface MasterTeam {
    HostSet members();

    /** Whether the service stays up while one member is down. If not, a roll takes the team only when its role is named. */
    boolean hasStandby();

    /** What a restart would destroy in spite of the standby. If present, that too needs the role to be named. */
    default Optional<String> restartRisk() {
        return Optional.empty();
    }

    default boolean isLeader(String host) {
        return false;
    }

    /**
     * Fails unless the host can be spared now, and hands its work over. The members have just been asked for their status.
     * It is not called for a master that is stopped.
     */
    default void prepareRestart(String host) {}

    /** Returns when the master that has restarted on the host does its work again. */
    default void awaitHealthy(String host) {}
}
