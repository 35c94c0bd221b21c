package org.griddir.change;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.directory.Change;
import org.griddir.directory.Content;
import org.griddir.directory.GridStore;
import org.griddir.directory.StoredGrid;
import org.griddir.ldif.GridDn;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Problem;
import org.griddir.model.Problems;

/** A plan for a grid in the directory, with what it takes to carry it out. */
public final class Proposal {
    private final StoredGrid seen;
    private final Content wanted;
    private final Plan plan;

    private Proposal(StoredGrid seen, Content wanted, Plan plan) {
        this.seen = seen;
        this.wanted = wanted;
        this.plan = plan;
    }

    static Proposal of(Grid declared, StoredGrid seen, GridStore store) {
        GridDn dn = seen.dn();
        if (!dn.name().equals(declared.name())) {
            throw Failure.wrong(declared.place() + ": the directory spells grid " + declared.name() + " as " + dn.name()
                    + ", and a grid cannot be renamed. Spell it " + dn.name() + " here too.");
        }
        Problems slips = new Problems();
        Optional<Grid> found = Optional.of(seen)
                .filter(StoredGrid::exists)
                .map(grid -> grid.content().toGrid(dn, slips));
        Grid after = Stored.formOf(declared, found.map(Grid::excluded).orElse(HostSet.EMPTY));
        Content canonical = Content.of(after, dn);
        Content wanted = canonical.excludingAs(seen.content());
        boolean meansTheSame = slips.list().stream().noneMatch(Problem::isError)
                && found.filter(grid -> Content.of(Stored.formOf(grid, grid.excluded()), dn)
                                .isSameAs(canonical))
                        .isPresent();
        if (meansTheSame && seen.marker().isEmpty()) {
            return new Proposal(seen, wanted, Plan.nothing(dn.name(), seen.revision()));
        }
        // Hosts have seen nothing of an unfinished change.
        Optional<Grid> before = seen.marker()
                .flatMap(marker -> seen.revision())
                .flatMap(revision -> store.snapshot(dn, revision))
                .map(content -> content.excludingAs(seen.content()).toGrid(dn, new Problems()))
                .or(() -> found);
        return new Proposal(seen, wanted, Plan.of(before, after, seen.content().editsTo(wanted), seen.revision()));
    }

    public Plan plan() {
        return plan;
    }

    /** Whether there is anything to write. */
    public boolean isNeeded() {
        return plan.hasChanges() || obstacle().isPresent();
    }

    /** Why it takes {@code --force}, as sentences. */
    public List<String> objections() {
        Stream<String> losses = plan.hazards().stream()
                .filter(hazard -> hazard.kind() == Hazard.Kind.BLOCKS_LOST)
                .map(hazard ->
                        "this removes the DataNodes " + HostRanges.fold(hazard.hosts()) + " from grid " + plan.grid()
                                + ", which is no fewer than the replication factor, so blocks may be lost. Retire them first"
                                + " with griddir decommission, or give --force.");
        return Stream.concat(obstacle().stream(), losses).toList();
    }

    /** What keeps hosts from reading the grid now. */
    static Optional<String> obstacleIn(StoredGrid grid) {
        String name = grid.dn().name();
        if (grid.marker().isEmpty() && grid.lacksRecord()) {
            return Optional.of(
                    "the record or the seal of revision " + grid.revision().orElseThrow() + " of grid " + name
                            + " is missing. Unless this server is a replica that lags, apply or rollback with --force makes a new one.");
        }
        return grid.marker()
                .map(marker -> "grid " + name + " has " + marker.describe()
                        + ". Wait for that run; if it has died, apply or rollback with --force takes over.");
    }

    Change asChange(String author, Optional<String> message) {
        return new Change(seen, wanted, author, message);
    }

    private Optional<String> obstacle() {
        return obstacleIn(seen);
    }
}
