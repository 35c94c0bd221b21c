package org.griddir.change;

import java.util.Set;
import org.griddir.model.Guard;

/** What the user has let one change do, with {@code --allow} and {@code --force}. */
public record Permissions(Set<Guard> allowed, boolean force) {
    boolean lifts(Guard guard) {
        return allowed.contains(guard) || (force && guard.isLiftedByForce());
    }
}
