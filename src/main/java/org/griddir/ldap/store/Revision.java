package org.griddir.ldap.store;

import java.time.Instant;
import java.util.Optional;

/**
 * One record of a grid's history.
 *
 * @param author who made the change; for an edit made without griddir, who found it
 */
public record Revision(long number, String author, Optional<Instant> time, Optional<String> message) {}
