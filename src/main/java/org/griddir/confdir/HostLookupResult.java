package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.model.Membership;

/** A host's part of a grid, where it came from, and what the host must remember of it once it has proved good. */
public final class HostLookupResult {
    private final Membership membership;
    private final SavedGrid copy;
    private final Optional<HostCopies> savedIn;
    private final Optional<Fallback> fallback;
    private final boolean mayBeOlderThanConfDir;

    private HostLookupResult(
            Membership membership,
            SavedGrid copy,
            Optional<HostCopies> savedIn,
            Optional<Fallback> fallback,
            boolean mayBeOlderThanConfDir) {
        this.membership = membership;
        this.copy = copy;
        this.savedIn = savedIn;
        this.fallback = fallback;
        this.mayBeOlderThanConfDir = mayBeOlderThanConfDir;
    }

    /** LDIF files are the user's own choice: they get no saved copy, and have no version. */
    public static HostLookupResult fromFiles(Membership membership) {
        SavedGrid copy = new SavedGrid(membership.grid(), List.of(membership.host()), Optional.empty());
        return new HostLookupResult(membership, copy, Optional.empty(), Optional.empty(), false);
    }

    static HostLookupResult fromDirectory(Membership membership, SavedGrid copy, HostCopies copies) {
        return new HostLookupResult(membership, copy, Optional.of(copies), Optional.empty(), false);
    }

    static HostLookupResult fromCopy(Membership membership, SavedGrid copy, Fallback fallback, boolean mayBeOlder) {
        return new HostLookupResult(membership, copy, Optional.empty(), Optional.of(fallback), mayBeOlder);
    }

    public Membership membership() {
        return membership;
    }

    public Optional<Fallback> fallback() {
        return fallback;
    }

    /** Writes the contents that were made from this answer. Returns whether the conf dir's files changed. */
    public boolean install(ConfDir confDir, ConfDirContents contents, boolean adopt) {
        if (mayBeOlderThanConfDir && !confDir.holds(contents)) {
            throw Failure.unreadable(confDir.path() + " was written after the saved copy and differs from it, so it"
                    + " stays as it is until the directory can be read. Check that the state dir has room.");
        }
        Optional<SavedGrid> source = copy.header().version().isPresent() ? Optional.of(copy) : Optional.empty();
        return adopt ? confDir.adopt(contents, source) : confDir.install(contents, source);
    }

    /** Whether the conf dir was last written from this very answer. */
    public boolean isSourceOf(ConfDir confDir, Path stateDir) {
        try {
            return new LastRendered(stateDir).file().exists()
                    && confDir.sourceFile().holds(copy.text());
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Updates the saved copy. A failure is only noted. */
    public void keep(Path stateDir, Consumer<String> notes) {
        if (savedIn.isPresent()) {
            BestEffort.run(
                    "save a copy of the directory's answer in " + ClientSavedCopy.folderIn(stateDir),
                    notes,
                    () -> savedIn.get().save(copy));
        }
    }

    /** Records that the host's own conf dir now comes from this answer. A failure is only noted. */
    public void recordAsRendered(Path stateDir, Consumer<String> notes) {
        SavedFile rendered = new LastRendered(stateDir).file();
        BestEffort.run("write " + rendered.path(), notes, () -> rendered.write(copy.text()));
        BestEffort.run("record whether the saved copy is in use", notes, () -> {
            if (fallback.isPresent()) {
                fallback.get().write(stateDir);
            } else {
                Fallback.delete(stateDir);
            }
        });
    }
}
