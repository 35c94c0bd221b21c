package org.griddir.ldap.store;

import java.time.Instant;
import java.util.Optional;

/**
 * One record of a grid's history.
 *
 * @param author who made the change; for an edit made without griddir, who found it
 */
public record Revision(long number, String author, Optional<Instant> time, Optional<String> message) {
    public static final String FOUND_EDIT = "Found an edit made outside griddir";
    public static final String FOUND_LOADED = "Found the grid as it was loaded outside griddir";

    boolean isOutsideEdit() {
        return message.equals(Optional.of(FOUND_EDIT)) || message.equals(Optional.of(FOUND_LOADED));
    }
}
