package org.griddir.ldap.write;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.connect.LdapTimeouts;
import org.griddir.ldap.read.Directory;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.GridListing;
import org.griddir.ldap.store.GridStatus;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.InconsistentReadException;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;

/** The directory as those see it who change grids: each grid's entries as they are, its history, and new revisions. */
public final class GridStore {
    private final Connector connector;
    private final Settings settings;

    public GridStore(Settings settings) {
        this.connector = new Connector(settings);
        this.settings = settings;
    }

    /** The grid, which need not exist yet. */
    public StoredGrid find(String name) {
        return connector.read((connection, base) -> InconsistentReadException.retrying(() -> {
            Searches searches = new Searches(connection);
            for (GridStatus stamp :
                    GridStatus.of(searches.all(GridStatus.ofAllBelow(base))).values()) {
                if (stamp.grid().equalsIgnoreCase(name)) {
                    return StoredGrid.read(searches, stamp);
                }
            }
            Optional<String> fault = GridListing.missingSchema(connection);
            if (fault.isPresent()) {
                throw Connector.unusable(fault.get());
            }
            return StoredGrid.absent(new GridDn(base, name));
        }));
    }

    /** The grid, which must exist. */
    public StoredGrid get(String name) {
        return connector.read((connection, base) -> InconsistentReadException.retrying(
                () -> StoredGrid.read(new Searches(connection), Directory.stampOf(name, connection, base))));
    }

    /** The grid, which must exist and have no unfinished change. */
    public StoredGrid getWhole(String name) {
        return connector.read((connection, base) -> InconsistentReadException.retrying(
                () -> StoredGrid.readWhole(new Searches(connection), Directory.stampOf(name, connection, base))));
    }

    /** Empty if there is no such revision, or its snapshot is damaged. */
    public Optional<GridContent> snapshot(GridDn grid, long revision) {
        return connector.read(
                (connection, base) -> new RevisionRecords(new Searches(connection), grid).contentOf(revision));
    }

    /** Says why {@link #snapshot} was empty. */
    public Failure noSnapshot(StoredGrid grid, long revision) {
        String name = grid.dn().name();
        String reason;
        if (connector.read(
                (connection, base) -> new RevisionRecords(new Searches(connection), grid.dn()).has(revision))) {
            reason = "the snapshot of revision " + revision + " of grid " + name + " is incomplete or damaged.";
        } else if (revision >= 1 && revision < grid.revision().orElse(0L)) {
            reason = "grid " + name + " has no revision " + revision + " any more: it was pruned.";
        } else {
            reason = "grid " + name + " has no revision " + revision + ".";
        }
        return Failure.wrong(reason + " griddir history " + name + " lists the revisions.");
    }

    /** The newest records, with what each changed. */
    public History history(String name, int most) {
        return connector.read((connection, base) -> InconsistentReadException.retrying(() -> {
            Searches searches = new Searches(connection);
            StoredGrid grid = StoredGrid.read(searches, Directory.stampOf(name, connection, base));
            return History.read(grid, new RevisionRecords(searches, grid.dn()), most);
        }));
    }

    /** The storage that the revisions after one, up to and including another, were allowed to drop. */
    public List<AllowedDrop> allowedDrops(String name, long after, long upTo) {
        return connector.read((connection, base) ->
                new AllowedDrops(new Searches(connection), new GridDn(base, name)).between(after, upTo));
    }

    /** Returns the new revision's number. If the grid was seen with an unfinished change, this takes it over. */
    public long commit(GridChange change, ProgressListener progress) {
        return write(progress, (connection, base) -> Commit.run(connection, change, progress));
    }

    /** The revisions that {@link #prune} would remove, oldest first. It fails where that would. */
    public List<Long> prunable(String name, long before) {
        return connector.read(
                (connection, base) -> Prune.of(connection, Directory.stampOf(name, connection, base), before)
                        .revisions());
    }

    /** Removes the revisions before one, and returns their numbers, oldest first. */
    public List<Long> prune(String name, long before, ProgressListener progress) {
        return write(
                progress,
                (connection, base) -> Prune.of(connection, Directory.stampOf(name, connection, base), before)
                        .run());
    }

    @SuppressWarnings("try")
    private <T> T write(ProgressListener progress, Connector.Work<T> work) {
        Duration limit = LdapTimeouts.from(settings).toWrite();
        return connector.write((connection, base) -> {
            connection.getConnectionOptions().setResponseTimeoutMillis(limit.toMillis());
            try (Heartbeat heartbeat = new Heartbeat(progress, limit)) {
                return work.run(connection, base);
            }
        });
    }
}
