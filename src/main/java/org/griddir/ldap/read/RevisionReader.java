package org.griddir.ldap.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.ldap.connect.Connector;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.store.RevisionRecords;
import org.griddir.ldap.store.Searches;
import org.griddir.ldap.store.SnapshotReader;
import org.griddir.ldif.GridDn;
import org.griddir.settings.Settings;

/** Reads ranges of a grid's revisions, each range over one connection. */
public final class RevisionReader {
    /** A revision, and the grid as it left it. */
    public record Version(Revision revision, GridContent content) {}

    private final Connector connector;
    private final Map<GridDn, SnapshotReader> snapshots = new HashMap<>();

    public RevisionReader(Settings settings) {
        this.connector = new Connector(settings);
    }

    /** Newest first, both ends included. Revisions that were pruned or are damaged are left out. */
    public List<Version> read(GridDn grid, long newest, long oldest) {
        return connector.read((connection, base) -> {
            RevisionRecords records = new RevisionRecords(
                    new Searches(connection), grid, snapshots.computeIfAbsent(grid, first -> new SnapshotReader()));
            List<Version> versions = new ArrayList<>();
            for (long number = newest; number >= oldest; number--) {
                Optional<RevisionRecords.Recorded> recorded = records.read(number);
                if (recorded.isPresent() && recorded.get().content().isPresent()) {
                    versions.add(new Version(
                            recorded.get().revision(), recorded.get().content().get()));
                }
            }
            return versions;
        });
    }
}
