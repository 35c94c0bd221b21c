package org.griddir.change;

import com.unboundid.ldap.sdk.Entry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.ManagedEntry;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridEntries;
import org.griddir.ldif.ObjectClass;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.jspecify.annotations.Nullable;

/**
 * A grid at one point of its history. Its host lists and the content of its files, which are slow to read and large, are
 * read only if they are asked for.
 */
final class GridState {
    /** Reading a group costs about as much as reading so many host names. */
    private static final int GROUP_COST = 20;

    private final Optional<Revision> revision;
    private final GridContent content;
    private final GridDn dn;
    private @Nullable Grid whole;
    private @Nullable Grid withEmptyFiles;

    GridState(Optional<Revision> revision, GridContent content, GridDn dn) {
        this.revision = revision;
        this.content = content;
        this.dn = dn;
    }

    /** The state that the directory has now, which has been read already. */
    static GridState of(Optional<Revision> revision, StoredGrid stored, Grid found) {
        GridState state = new GridState(revision, stored.content(), stored.dn());
        state.whole = found;
        state.withEmptyFiles = found;
        return state;
    }

    /** Empty for a state that was made outside griddir. */
    Optional<Revision> revision() {
        return revision;
    }

    Grid grid() {
        if (whole == null) {
            whole = content.toGrid(dn, new Problems());
        }
        return whole;
    }

    /** Enough for the guards, which may hold all of a long history at once. Its files may be empty. */
    Grid hostsAndSettings() {
        if (withEmptyFiles == null) {
            withEmptyFiles = content.withFileContentOnlyAt(Set.of()).toGrid(dn, new Problems());
        }
        return withEmptyFiles;
    }

    /** The grid with or without its hosts, and with the content of only the files at the paths. */
    Grid part(boolean withHosts, Set<String> filePaths) {
        if (withHosts && filePaths.isEmpty()) {
            return hostsAndSettings();
        }
        List<Entry> entries = content.withFileContentOnlyAt(filePaths).entries(dn);
        if (!withHosts) {
            entries.forEach(entry -> entry.removeAttribute(AttributeType.HOSTNAME.ldapName()));
        }
        return GridEntries.read(entries, new Problems());
    }

    /** The cost of reading it, counted in host names. */
    long cost() {
        long cost = GROUP_COST;
        for (ManagedEntry entry : content.managedEntries()) {
            if (entry.is(ObjectClass.GROUP)) {
                cost += GROUP_COST + entry.get(AttributeType.HOSTNAME).size();
            }
        }
        return cost;
    }
}
