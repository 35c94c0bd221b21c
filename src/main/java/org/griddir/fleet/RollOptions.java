package org.griddir.fleet;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.Role;

/**
 * What the operator asked a roll to do.
 *
 * @param roles every role, if empty
 * @param batchSize the most workers at once
 */
public record RollOptions(List<Role> roles, boolean onlyStale, int batchSize, boolean byRack) {
    /** Without a size, a batch is one host or a whole rack. */
    public static RollOptions of(List<Role> roles, boolean onlyStale, Optional<Integer> batchSize, boolean byRack) {
        int size = batchSize.orElse(byRack ? Integer.MAX_VALUE : 1);
        if (size < 1) {
            throw Failure.usage("--batch takes a number of hosts from 1");
        }
        return new RollOptions(roles, onlyStale, size, byRack);
    }

    boolean includes(Role role) {
        return roles.isEmpty() || roles.contains(role);
    }
}
