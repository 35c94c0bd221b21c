package org.griddir.spi.change;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/** One change to a whole grid. */
public interface ChangeContext {
    Grid before();

    Grid after();

    /** The grid's states before {@link #before}, newest first. They are read on demand, so stop early. */
    Iterable<Grid> older();

    /** What a host got, as far as that can be resolved. Empty if the grid did not list it. */
    Optional<Configuration> configurationBefore(String host);

    Optional<Configuration> configurationAfter(String host);

    /** Empty where no client could use the grid, as after a bad edit by hand. */
    Optional<Configuration> clientConfiguration(Grid grid);

    /** The hosts that have the role before the change and not after it. */
    HostSet losing(Role role);

    /**
     * Those of a role's members that are known to have its data. One that joined later may never have been booted. Where
     * fewer than the given number go back further, the data was created or moved on purpose at that point.
     */
    default HostSet longestServing(Role role, HostSet members, int fewest) {
        HostSet holders = members;
        for (Grid then : older()) {
            HostSet earlier = holders.where(then.hostsWith(role)::contains);
            if (earlier.size() < fewest) {
                break;
            }
            holders = earlier;
        }
        return holders;
    }
}
