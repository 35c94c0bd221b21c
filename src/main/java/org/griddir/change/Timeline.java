package org.griddir.change;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.griddir.ldap.read.RevisionReader;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.Revision;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.Problems;

/**
 * The states that a grid has been in, newest first. Older ones are read only when they are asked for, and only up to a
 * limit, so a long history costs no more than a short one.
 */
final class Timeline {
    private static final int MOST_REVISIONS = 200;
    private static final int MOST_HOST_NAMES = 500_000;
    /** Reading a group costs about as much as reading so many host names. */
    private static final int GROUP_WEIGHT = 20;

    private static final int LONGEST_RUN = 16;

    /** A state with no revision was made outside griddir. */
    record State(Optional<Revision> revision, Grid grid) {}

    private final RevisionReader reader;
    private final GridDn dn;
    private final List<State> states = new ArrayList<>();
    private final long newest;
    private long unread;
    private long weight;
    private boolean isEditedByHand;

    /** The grid must exist. */
    Timeline(StoredGrid seen, Grid found, RevisionReader reader) {
        this.reader = reader;
        this.dn = seen.dn();
        this.newest = seen.revision().orElse(0L);
        this.unread = newest - 1;
        List<RevisionReader.Version> recorded = newest == 0 ? List.of() : reader.read(dn, newest, newest);
        if (recorded.isEmpty()) {
            add(new State(Optional.empty(), found));
            return;
        }
        Optional<Revision> revision = Optional.of(recorded.get(0).revision());
        GridContent content = recorded.get(0).content().excludingAs(seen.content());
        if (content.isSameAs(seen.content())) {
            add(new State(revision, found));
            return;
        }
        // Hosts have seen nothing of an unfinished change.
        isEditedByHand = seen.marker().isEmpty();
        if (isEditedByHand) {
            add(new State(Optional.empty(), found));
        }
        add(new State(revision, content.toGrid(dn, new Problems())));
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

    Iterable<State> states() {
        return () -> IntStream.iterate(0, this::has, index -> index + 1)
                .mapToObj(states::get)
                .iterator();
    }

    /** The grids of the states before the one at the index. */
    Iterable<Grid> olderThan(int start) {
        return () -> IntStream.iterate(start + 1, this::has, index -> index + 1)
                .mapToObj(index -> states.get(index).grid())
                .iterator();
    }

    /** One revision, however old. Empty if it was pruned or is damaged. */
    Optional<State> at(long revision) {
        return reader.read(dn, revision, revision).stream().findFirst().map(this::stateOf);
    }

    private boolean has(int index) {
        long oldest = Math.max(1, newest - MOST_REVISIONS + 1);
        while (index >= states.size() && unread >= oldest && weight < MOST_HOST_NAMES) {
            long affordable = (MOST_HOST_NAMES - weight) * states.size() / weight;
            long run = Math.max(1, Math.min(LONGEST_RUN, affordable));
            List<RevisionReader.Version> versions = reader.read(dn, unread, Math.max(oldest, unread - run + 1));
            versions.forEach(version -> add(stateOf(version)));
            boolean isPruned = versions.isEmpty() && run == LONGEST_RUN;
            unread = isPruned ? 0 : unread - run;
        }
        return index < states.size();
    }

    private State stateOf(RevisionReader.Version version) {
        return new State(Optional.of(version.revision()), version.content().toGrid(dn, new Problems()));
    }

    private void add(State state) {
        states.add(state);
        weight += GROUP_WEIGHT;
        for (Group group : state.grid().groups()) {
            weight += GROUP_WEIGHT + group.hosts().size();
        }
    }
}
