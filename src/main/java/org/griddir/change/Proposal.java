package org.griddir.change;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.read.RevisionReader;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridChange;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Problem;
import org.griddir.model.Problems;
import org.griddir.spi.change.Refusal;

/** A plan for a grid in the directory, with what it takes to carry it out. */
public final class Proposal {
    private final StoredGrid seen;
    private final GridContent wanted;
    private final Grid after;
    private final Optional<Timeline> timeline;
    private final List<AllowedDrop> drops;
    private Plan plan;

    Proposal(Grid declared, StoredGrid seen, RevisionReader revisions) {
        GridDn dn = seen.dn();
        if (!dn.name().equals(declared.name())) {
            throw Failure.wrong(declared.place() + ": the directory spells grid " + declared.name() + " as " + dn.name()
                    + ", and a grid cannot be renamed. Spell it " + dn.name() + " here too.");
        }
        Problems problems = new Problems();
        Optional<Grid> found = seen.exists() ? Optional.of(seen.content().toGrid(dn, problems)) : Optional.empty();
        this.seen = seen;
        this.after = Stored.formOf(declared, found.map(Grid::excluded).orElse(HostSet.EMPTY));
        this.timeline = found.map(grid -> new Timeline(seen, grid, revisions));
        GridContent canonical = GridContent.of(after, dn);
        this.wanted = canonical.excludingAs(seen.content());
        boolean meansTheSame = found.isPresent()
                && seen.marker().isEmpty()
                && problems.list().stream().noneMatch(Problem::isError)
                && GridContent.of(Stored.formOf(found.get(), after.excluded()), dn)
                        .isSameAs(canonical);
        Losses losses = Losses.NONE;
        if (timeline.isPresent()
                && (!meansTheSame || timeline.get().beforeEditByHand().isPresent())) {
            losses = Losses.of(timeline.get(), after);
        }
        this.drops = losses.drops();
        this.plan = meansTheSame
                ? Plan.nothing(dn.name(), seen.revision()).refusing(losses.refusals())
                : Plan.of(before(), after, seen.content().editsTo(wanted), seen.revision(), losses);
    }

    /** Finds the earlier changes that it undoes. They are refused if its file says that it was exported before them. */
    void checkReverts(List<ExportMark> marks, String author) {
        if (timeline.isEmpty() || !plan.hasChanges()) {
            return;
        }
        // A revision that this grid has not reached is one of another directory, or of a grid that was made anew.
        Optional<ExportMark> mark = marks.stream()
                .filter(each -> each.grid().equalsIgnoreCase(plan.grid())
                        && each.revision() <= timeline.get().newest())
                .min(Comparator.comparingLong(ExportMark::revision));
        Reverts reverts = new Reverts(timeline.get(), after);
        if (mark.isPresent()) {
            Reverts.Verdict verdict = reverts.since(mark.get(), author);
            plan = plan.reverting(verdict.reverts()).refusing(verdict.refusals());
        } else {
            plan = plan.reverting(reverts.inHistory());
        }
    }

    void refuse(List<Refusal> refusals) {
        plan = plan.refusing(refusals);
    }

    Optional<Grid> before() {
        return timeline.map(Timeline::current);
    }

    Grid after() {
        return after;
    }

    public Plan plan() {
        return plan;
    }

    /** Whether there is anything to write. A loss that an edit outside griddir caused takes a revision to allow it. */
    public boolean isNeeded() {
        return plan.hasChanges() || !plan.refusals().isEmpty() || obstacle().isPresent();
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

    GridChange asChange(String author, Optional<String> message) {
        return new GridChange(seen, wanted, author, message, drops);
    }

    /** Why it takes {@code --force} to write at all. */
    public Optional<String> obstacle() {
        return obstacleIn(seen);
    }
}
