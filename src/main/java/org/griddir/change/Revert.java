package org.griddir.change;

import java.util.Optional;
import org.griddir.ldap.store.Edit;
import org.griddir.ldap.store.Revision;
import org.griddir.model.Guard;

/**
 * A part of an earlier change that a file would undo.
 *
 * @param entry such as {@code group workers}
 * @param values what the file would remove and add
 * @param revision the one that made the change; empty for an edit made outside griddir
 * @param since the first revision that may have made it, which is lower where those between were not read
 */
public record Revert(String entry, Edit.Values values, Optional<Revision> revision, long since) {
    public static final Guard GUARD = Guard.named("revert");
}
