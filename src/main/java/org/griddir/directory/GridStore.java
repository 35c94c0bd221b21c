package org.griddir.directory;

import java.util.List;
import java.util.Optional;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.settings.Settings;

/** The directory as those see it who change grids: each grid's entries as they are, its history, and new revisions. */
public final class GridStore {
    private final Connector connector;

    public GridStore(Settings settings) {
        this.connector = new Connector(settings);
    }

    /** The grid, which need not exist yet. */
    public StoredGrid find(String name) {
        return connector.read((connection, base) -> Unsettled.retrying(() -> {
            Searches searches = new Searches(connection);
            for (Stamp stamp : Stamp.of(searches.all(Stamp.ofAllBelow(base))).values()) {
                if (stamp.grid().equalsIgnoreCase(name)) {
                    return StoredGrid.read(searches, stamp);
                }
            }
            Optional<String> fault = EmptyAnswer.missingSchema(connection);
            if (fault.isPresent()) {
                throw Connector.unusable(fault.get());
            }
            return StoredGrid.absent(new GridDn(base, name));
        }));
    }

    /** The grid, which must exist. */
    public StoredGrid get(String name) {
        return connector.read((connection, base) -> Unsettled.retrying(
                () -> StoredGrid.read(new Searches(connection), Directory.stampOf(name, connection, base))));
    }

    /** The grid, which must exist and have no unfinished change. */
    public StoredGrid getWhole(String name) {
        return connector.read((connection, base) -> Unsettled.retrying(
                () -> StoredGrid.readWhole(new Searches(connection), Directory.stampOf(name, connection, base))));
    }

    /** Empty if there is no such revision, or its snapshot is damaged. */
    public Optional<Content> snapshot(GridDn grid, long revision) {
        return connector.read((connection, base) -> new Records(new Searches(connection), grid).contentOf(revision));
    }

    /** The newest records, with what each changed. */
    public History history(String name, int most) {
        return connector.read((connection, base) -> Unsettled.retrying(() -> {
            Searches searches = new Searches(connection);
            StoredGrid grid = StoredGrid.read(searches, Directory.stampOf(name, connection, base));
            return History.read(grid, new Records(searches, grid.dn()), most);
        }));
    }

    /** The storage that the revisions after one, up to and including another, were allowed to drop. */
    public List<AllowedDrop> allowedDrops(String name, long after, long upTo) {
        return connector.read((connection, base) ->
                new AllowedDrops(new Searches(connection), new GridDn(base, name)).between(after, upTo));
    }

    /** Returns the new revision's number. If the grid was seen with an unfinished change, this takes it over. */
    public long commit(Change change, Progress progress) {
        return connector.write((connection, base) -> Commit.run(connection, change, progress));
    }
}
