package org.griddir.importer;

import java.util.Optional;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/** Hosts that together are one master: a NameNode or its HA pair, a quorum of JournalNodes, a JobTracker. */
record Post(Role role, HostSet hosts, Optional<String> nameservice) {}
