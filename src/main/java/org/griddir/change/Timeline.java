package org.griddir.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.griddir.ldap.read.RevisionReader;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.Grid;

/**
 * The states that a grid has been in, newest first. Older ones are read only when they are asked for, and only up to a
 * limit, so a long history costs no more than a short one.
 */
final class Timeline {
    private static final int MAX_REVISIONS = 200;
    private static final int MAX_HOST_NAMES = 500_000;
    private static final int MAX_BATCH = 16;

    private final RevisionReader reader;
    private final GridDn dn;
    private final List<GridState> states = new ArrayList<>();
    private final long newest;
    private long newestUnread;
    private long cost;
    private boolean isEditedByHand;

    /** The grid must exist. */
    Timeline(StoredGrid stored, Grid found, RevisionReader reader) {
        this.reader = reader;
        this.dn = stored.dn();
        this.newest = stored.revision().orElse(0L);
        this.newestUnread = newest - 1;
        List<RevisionReader.Version> recorded = newest == 0 ? List.of() : reader.read(dn, newest, newest);
        if (recorded.isEmpty()) {
            add(GridState.of(Optional.empty(), stored, found));
            return;
        }
        Revision revision = recorded.get(0).revision();
        GridContent content = recorded.get(0).content().excludingAs(stored.content());
        if (content.isSameAs(stored.content())) {
            add(GridState.of(Optional.of(revision), stored, found));
            return;
        }
        // Hosts have seen nothing of an unfinished change.
        isEditedByHand = stored.marker().isEmpty();
        if (isEditedByHand) {
            add(GridState.of(Optional.empty(), stored, found));
        }
        add(new GridState(Optional.of(revision), content, dn));
    }

    /** The grid that hosts have. */
    Grid current() {
        return states.get(0).grid();
    }

    /** The number of the last revision, or 0. */
    long newest() {
        return newest;
    }

    /** The grid as the last revision left it, if it has been edited since. */
    Optional<Grid> beforeEditByHand() {
        return isEditedByHand ? Optional.of(states.get(1).grid()) : Optional.empty();
    }

    Iterable<GridState> states() {
        return () -> statesFrom(0).iterator();
    }

    /** The grids of the states before the one at the index. */
    Iterable<Grid> olderThan(int index) {
        return () -> statesFrom(index + 1).map(GridState::hostsAndSettings).iterator();
    }

    /** One revision, however old. Empty if it was pruned or is damaged. */
    Optional<GridState> at(long revision) {
        List<RevisionReader.Version> versions = reader.read(dn, revision, revision);
        return versions.isEmpty() ? Optional.empty() : Optional.of(stateOf(versions.get(0)));
    }

    private Stream<GridState> statesFrom(int start) {
        return IntStream.iterate(start, this::readUpTo, index -> index + 1).mapToObj(states::get);
    }

    /** Returns whether there is a state at the index. */
    private boolean readUpTo(int index) {
        long oldest = Math.max(1, newest - MAX_REVISIONS + 1);
        while (index >= states.size() && newestUnread >= oldest && cost < MAX_HOST_NAMES) {
            long affordable = (MAX_HOST_NAMES - cost) * states.size() / cost;
            long batch = Math.max(1, Math.min(MAX_BATCH, affordable));
            List<RevisionReader.Version> versions =
                    reader.read(dn, newestUnread, Math.max(oldest, newestUnread - batch + 1));
            for (RevisionReader.Version version : versions) {
                add(stateOf(version));
            }
            boolean isPruned = versions.isEmpty() && batch == MAX_BATCH;
            newestUnread = isPruned ? 0 : newestUnread - batch;
        }
        return index < states.size();
    }

    private GridState stateOf(RevisionReader.Version version) {
        return new GridState(Optional.of(version.revision()), version.content(), dn);
    }

    private void add(GridState state) {
        states.add(state);
        cost += state.cost();
    }
}
