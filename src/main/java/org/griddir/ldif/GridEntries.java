package org.griddir.ldif;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;

/**
 * Between one grid and its entries in a directory. Entries may come in any order, more than once, and without their
 * {@code hostname}; the grid's own entry must be among them. Host names are taken literally, and attributes, classes
 * and entries that are not griddir's are passed over.
 */
public final class GridEntries {
    private GridEntries() {}

    /** A value that cannot be used is a {@link Failure}. */
    public static Grid read(Collection<? extends Entry> entries) {
        throw new UnsupportedOperationException();
    }

    /** As much as can be read, with what cannot added to the problems. */
    public static Grid read(Collection<? extends Entry> entries, Problems problems) {
        throw new UnsupportedOperationException();
    }

    /** For a host or a client, which a slip in a group that it does not need must not stop. */
    public static Grid readNeeded(Collection<? extends Entry> entries, Predicate<Group> needed) {
        throw new UnsupportedOperationException();
    }

    /** Reads {@link LdifText#of} the entries of one grid, such as a saved copy, as the directory would give them. */
    public static Grid parse(String source, String ldif) {
        throw new UnsupportedOperationException();
    }

    /** What an author declares, as canonical entries, parents first. */
    public static List<Entry> of(Grid grid, DN base) {
        throw new UnsupportedOperationException();
    }

    /** The same, with the revision and the exclude list. */
    public static List<Entry> withState(Grid grid, DN base) {
        throw new UnsupportedOperationException();
    }
}
