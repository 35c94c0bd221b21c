package org.griddir.spi.check;

import java.util.List;
import org.griddir.config.Configuration;
import org.griddir.model.Group;

/** One host of a job master's group, with its workers and its clients. */
public record JobCluster(Group group, CheckedHost master, List<CheckedHost> workers, Configuration client) {
    /** The master's. */
    public Configuration configuration() {
        return master.configuration();
    }
}
