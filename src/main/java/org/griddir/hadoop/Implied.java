package org.griddir.hadoop;

import java.util.Optional;
import java.util.Set;

/** Keys that griddir derives and that make no difference to a grid that ran without them. */
public final class Implied {
    private static final Set<String> OWN_IDS =
            Set.of("dfs.nameservice.id", "dfs.ha.namenode.id", "yarn.resourcemanager.ha.id");

    private Implied() {}

    /** Why the derived value of a key changes nothing, given whether there was a file for it at all. */
    public static Optional<String> why(String key, boolean hadItsFile) {
        if (OWN_IDS.contains(key)) {
            return Optional.of("Hadoop works it out from the host's address");
        }
        if (key.equals("dfs.http.address")) {
            return Optional.of("where the NameNode's web server is anyway");
        }
        return key.startsWith("yarn.scheduler.capacity.") && !hadItsFile
                ? Optional.of("the capacity scheduler cannot start with no queue")
                : Optional.empty();
    }
}
