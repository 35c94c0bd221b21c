package org.griddir.spi.fleet;

import java.util.Map;
import java.util.Set;
import org.griddir.model.Failure;
import org.griddir.model.HostSet;

/** Which workers of one kind may be down together. */
public interface BatchLimit {
    /** Those that are down already. They count against the limit until the roll has restarted them. */
    HostSet down();

    /** The rack of each host as the service sees it, which beats the directory's. */
    Map<String, String> racks();

    boolean allows(Set<String> downTogether);

    /** Explains why these hosts may not restart while those others are down. */
    Failure refusal(HostSet restarting, HostSet alreadyDown);
}
