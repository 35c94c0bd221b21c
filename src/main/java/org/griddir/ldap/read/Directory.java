package org.griddir.ldap.read;

import com.unboundid.ldap.sdk.Entry;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.store.ConsistentRead;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.Query;
import org.griddir.ldap.store.RetryingRead;
import org.griddir.ldap.store.Searches;
import org.griddir.ldif.GridEntries;
import org.griddir.model.Grid;
import org.griddir.model.GridSource;
import org.griddir.model.Group;
import org.griddir.model.KnownVersions;
import org.griddir.model.Membership;
import org.griddir.model.Problems;
import org.griddir.model.WholeGrid;
import org.griddir.settings.Settings;

/** The directory that the settings name. Each question is answered over one connection, to one server. */
public final class Directory implements GridSource {
    private final Connector connector;

    public Directory(Settings settings) {
        this.connector = new Connector(settings);
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid) {
        return forHost(names, grid, new KnownVersions());
    }

    @Override
    public Membership forHost(List<String> names, Optional<String> grid, KnownVersions known) {
        return read((connection, base) -> new HostRead(connection, base, names, known).in(grid));
    }

    @Override
    public Grid forClient(String grid) {
        return forClient(grid, new KnownVersions());
    }

    @Override
    public Grid forClient(String grid, KnownVersions known) {
        List<Entry> entries = read((connection, base) -> {
            GridStatus status = GridListing.read(connection, base).get(grid, known);
            List<Query> queries = List.of(GroupQueries.masters(status.dn()), GroupQueries.oneTuned(status.dn()));
            return VersionedRead.of(new Searches(connection), List.of(status), queries, known)
                    .entries();
        });
        return GridEntries.readNeeded(entries, Group::isMaster);
    }

    @Override
    public WholeGrid whole(String grid) {
        return GridEntries.read(readWhole(grid));
    }

    /** As much of the grid as is valid. What is not is added to the problems. */
    public WholeGrid whole(String grid, Problems problems) {
        return GridEntries.read(readWhole(grid), problems);
    }

    @Override
    public List<String> gridNames() {
        return connector.read((connection, base) -> {
            GridListing grids = GridListing.read(connection, base);
            grids.requireUsableBase();
            return grids.names();
        });
    }

    private List<Entry> readWhole(String grid) {
        return read((connection, base) -> ConsistentRead.wholeGrid(
                new Searches(connection), GridListing.read(connection, base).get(grid)));
    }

    private <T> T read(Connector.Work<T> work) {
        return connector.read(new RetryingRead<>(work));
    }
}
