package org.griddir.change;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.griddir.check.Checker;
import org.griddir.check.Findings;
import org.griddir.ldap.read.ListedHosts;
import org.griddir.ldap.read.RevisionReader;
import org.griddir.ldap.store.GridContent;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.StoredGrid;
import org.griddir.ldap.write.GridChange;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.HostSet;
import org.griddir.model.Problems;
import org.griddir.settings.Settings;

/** The ways to change the grids of a directory. Each change is one revision. */
public final class GridEditor {
    private final GridStore store;
    private final Settings settings;

    /** A grid as a revision left it, and what a check finds in it today. */
    public record Earlier(Grid grid, Findings findings) {}

    public GridEditor(Settings settings) {
        this.store = new GridStore(settings);
        this.settings = settings;
    }

    /**
     * Reads, and writes nothing. The grids should have passed their check.
     *
     * @param marks those in the grids' files
     * @return in the order in which to carry them out
     */
    public List<Proposal> propose(List<Grid> wanted, List<ExportMark> marks) {
        List<Proposal> proposals = proposeAll(wanted);
        proposals.forEach(proposal -> proposal.checkReverts(marks, Author.of(settings)));
        return proposals;
    }

    /** The same for an earlier revision, which is meant to undo the later ones. */
    public Proposal proposeRollback(Grid earlier) {
        return proposeAll(List.of(earlier)).get(0);
    }

    private List<Proposal> proposeAll(List<Grid> wanted) {
        RevisionReader revisions = new RevisionReader(settings);
        List<Proposal> proposals = wanted.stream()
                .map(grid -> new Proposal(grid, store.find(grid.name()), revisions))
                .toList();
        return SharedHosts.check(proposals, new ListedHosts(settings));
    }

    /** Returns the new revision's number. It overrules the proposal's obstacle and refusals, so ask for those first. */
    public long carryOut(Proposal proposal, Optional<String> message, ProgressListener progress) {
        return store.commit(proposal.asChange(Author.of(settings), tidy(message)), progress);
    }

    public Earlier earlier(String grid, long revision) {
        StoredGrid now = store.get(grid);
        Problems problems = new Problems();
        Grid then = snapshot(store, now, revision).toGrid(now.dn(), problems);
        return new Earlier(then, Checker.check(List.of(then), problems));
    }

    /** Changes a grid's decommissioned hosts. Returns the new revision's number, or nothing if the list stays as it is. */
    public Optional<Long> changeExcluded(String grid, UnaryOperator<HostSet> change, String message) {
        StoredGrid seen = store.get(grid);
        Proposal.obstacleIn(seen).ifPresent(obstacle -> {
            throw Failure.wrong(obstacle);
        });
        HostSet old = seen.content().toGrid(seen.dn(), new Problems()).excluded();
        return Optional.of(change.apply(old))
                .filter(hosts -> !hosts.equals(old))
                .map(hosts -> new GridChange(
                        seen, seen.content().excluding(hosts), Author.of(settings), tidy(Optional.of(message))))
                .map(wanted -> store.commit(wanted, ProgressListener.UNSEEN));
    }

    /** At most so many revisions, newest first. */
    public History history(String grid, int most) {
        return store.history(grid, most);
    }

    static GridContent snapshot(GridStore store, StoredGrid grid, long revision) {
        return store.snapshot(grid.dn(), revision).orElseThrow(() -> store.noSnapshot(grid, revision));
    }

    // LDAP has no empty strings.
    private static Optional<String> tidy(Optional<String> message) {
        return message.map(String::strip).filter(text -> !text.isEmpty());
    }
}
