package org.griddir.spi.importer;

import java.util.Optional;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/** Hosts that together are one master, such as a single host, a failover pair or a quorum. */
public record DetectedMaster(Role role, HostSet hosts, Optional<String> nameservice) {
    public DetectedMaster(Role role, HostSet hosts) {
        this(role, hosts, Optional.empty());
    }
}
