package org.griddir.change;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Revision;
import org.griddir.ldif.AttributeType;
import org.griddir.ldif.GridDn;
import org.griddir.ldif.GridEntries;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.jspecify.annotations.Nullable;

/** A grid at one point of its history. Its host lists, which are slow to read, are read only if they are asked for. */
final class GridState {
    /** Reading a group costs about as much as reading so many host names. */
    private static final int GROUP_COST = 20;

    private final Optional<Revision> revision;
    private final Grid withoutHosts;
    private final long hostNames;
    private final Supplier<Grid> reader;
    private @Nullable Grid grid;

    private GridState(Optional<Revision> revision, Grid withoutHosts, long hostNames, Supplier<Grid> reader) {
        this.revision = revision;
        this.withoutHosts = withoutHosts;
        this.hostNames = hostNames;
        this.reader = reader;
    }

    static GridState of(Optional<Revision> revision, Grid grid) {
        List<Group> groups = new ArrayList<>();
        long hostNames = 0;
        for (Group group : grid.groups()) {
            groups.add(group.withHosts(HostSet.EMPTY));
            hostNames += group.hosts().size();
        }
        return new GridState(revision, grid.withGroups(groups), hostNames, () -> grid);
    }

    static GridState of(Revision revision, GridContent content, GridDn dn) {
        List<Entry> entries = content.entries(dn);
        long hostNames = 0;
        for (Entry entry : entries) {
            Attribute hosts = entry.getAttribute(AttributeType.HOSTNAME.ldapName());
            if (hosts != null) {
                hostNames += hosts.size();
                entry.removeAttribute(hosts.getName());
            }
        }
        return new GridState(
                Optional.of(revision),
                GridEntries.read(entries, new Problems()),
                hostNames,
                () -> content.toGrid(dn, new Problems()));
    }

    /** Empty for a state that was made outside griddir. */
    Optional<Revision> revision() {
        return revision;
    }

    Grid grid() {
        if (grid == null) {
            grid = reader.get();
        }
        return grid;
    }

    Grid withoutHosts() {
        return withoutHosts;
    }

    /** The cost of reading it whole, counted in host names. */
    long cost() {
        return hostNames + GROUP_COST * (withoutHosts.groups().size() + 1L);
    }
}
