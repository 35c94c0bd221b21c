package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.model.KnownVersions;
import org.griddir.model.Membership;

/**
 * Finds a host in the directory, or else in its saved copy, of whatever age. The host stays with the grid that it runs,
 * and never goes back to an older version of it.
 */
public final class HostLookup {
    private final GridSource directory;
    private final List<String> ownNames;
    private final HostCopies copies;
    private final HostHistory history;
    private final KnownVersions known;
    private final Consumer<String> notes;

    public HostLookup(
            GridSource directory, List<String> names, Path stateDir, ConfDir confDir, Consumer<String> notes) {
        this.directory = directory;
        this.ownNames = names;
        this.copies = new HostCopies(ClientSavedCopy.folderIn(stateDir), names);
        this.history = new HostHistory(copies, stateDir, confDir);
        this.known = history.versions();
        this.notes = notes;
        known.setSavedCopies(
                grid -> copies.inUseOf(grid).flatMap(SavedGrid::headerOf).isPresent());
    }

    /** Saves nothing until the answer is {@linkplain HostLookupResult#keep kept}. */
    public HostLookupResult find(Optional<String> namedGrid) {
        Optional<String> current = history.currentGrid();
        if (namedGrid.isPresent() || current.isEmpty()) {
            return findIn(namedGrid);
        }
        HostLookupResult answer;
        try {
            answer = findIn(current);
        } catch (Failure failure) {
            boolean ranOnlyFromFiles = failure.reason() == Failure.Reason.MISSING && !history.hasCopyOf(current.get());
            if (failure.kind() != Failure.Kind.UNLISTED && !ranOnlyFromFiles) {
                throw failure;
            }
            return findNewGrid(current.get());
        }
        Membership found = answer.membership();
        for (String other : found.otherGrids()) {
            notes.accept("warning: grid " + other + " lists this host too. It stays with "
                    + found.grid().name() + ", which it runs. To move it, take it out of "
                    + found.grid().name() + ", or set grid = " + other + " in its griddir.conf.");
        }
        return answer;
    }

    private HostLookupResult findIn(Optional<String> grid) {
        try {
            return fromDirectory(directory.forHost(grid.isPresent() ? copies.names() : ownNames, grid, known));
        } catch (Failure failure) {
            if (failure.kind() == Failure.Kind.UNLISTED) {
                setAside(grid);
            }
            if (failure.kind() != Failure.Kind.UNREADABLE) {
                throw failure;
            }
            return fallBack(failure, grid);
        }
    }

    private HostLookupResult findNewGrid(String former) {
        Membership found = directory.forHost(ownNames, Optional.empty(), known);
        if (!found.grid().name().equalsIgnoreCase(former)) {
            notes.accept("Grid " + former + " does not list this host any more, which moves to grid "
                    + found.grid().name() + ".");
        }
        return fromDirectory(found);
    }

    private HostLookupResult fromDirectory(Membership found) {
        List<String> names = new ArrayList<>(List.of(found.host()));
        names.addAll(
                ownNames.stream().filter(name -> !name.equals(found.host())).toList());
        SavedGrid copy =
                new SavedGrid(found.grid(), names, known.of(found.grid().name()));
        return HostLookupResult.fromDirectory(found, copy, copies);
    }

    private void setAside(Optional<String> grid) {
        for (HostCopies.Copy copy : copies.inUse()) {
            if (grid.isEmpty() || copy.isOf(grid.get())) {
                BestEffort.run("set aside the saved copy", notes, () -> copies.setAside(copy, known.of(copy.grid())));
            }
        }
    }

    private HostLookupResult fallBack(Failure failure, Optional<String> grid) {
        try {
            if (grid.isEmpty() && !copies.inUse().isEmpty()) {
                throw new IOException("this host has several. Choose one with --grid or --host.");
            }
            Optional<SavedFile> saved = grid.flatMap(copies::inUseOf);
            if (saved.isEmpty()) {
                throw failure;
            }
            SavedFile newest = history.newestFile(grid.orElseThrow()).orElse(saved.get());
            SavedGrid copy = SavedGrid.read(newest);
            Membership found = copy.membership();
            Fallback fallback = new Fallback(failure, newest.confirmed());
            boolean mayBeOlder = history.confDirMayBeNewerThan(newest);
            fallback.announce(newest, notes);
            if (failure.reason() == Failure.Reason.MISSING) {
                notes.accept("If this host is to join another grid, set grid in its griddir.conf.");
            }
            return HostLookupResult.fromCopy(found, copy, fallback, mayBeOlder);
        } catch (IOException e) {
            throw Fallback.alsoFailed(failure, e);
        }
    }
}
