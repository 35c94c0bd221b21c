package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.os.AtomicFile;

/**
 * A Hadoop conf dir whose files all change at once. It is a real directory, because a JVM resolves a linked class path
 * entry only at its start. Each name in it is a link through one hidden link to a complete generation.
 */
public final class ConfDir {
    private final Path path;
    private final Generations generations;
    private final ConfDirLinks links;
    private final Consumer<String> notes;

    public ConfDir(Path path, Consumer<String> notes) {
        this.path = path.toAbsolutePath().normalize();
        this.generations = new Generations(this.path);
        this.links = new ConfDirLinks(this.path, generations, notes);
        this.notes = notes;
    }

    public Path path() {
        return path;
    }

    /** Returns whether anything had to change. A folder or link that griddir did not make is refused. */
    public boolean install(ConfDirContents contents) {
        return install(contents, Optional.empty());
    }

    /** The source, which the contents were made from, is kept with them. */
    boolean install(ConfDirContents contents, Optional<SavedGrid> source) {
        try {
            if (isForeign()) {
                throw Failure.wrong(path + (Files.isSymbolicLink(path) ? " is a link" : " holds files")
                        + " that griddir did not make. See what would change with: griddir render --diff " + path
                        + "\nThen let griddir take it over, keeping a backup, with: griddir render --adopt");
            }
            if (holds(contents)) {
                BestEffort.run("record the revision in " + path, notes, () -> updateSource(contents, source));
                return false;
            }
            createHiddenFolder();
            return FolderLock.holding(generations.folder(), () -> update(contents, source));
        } catch (IOException e) {
            throw Failure.cannot("write " + path, e);
        }
    }

    /** Like {@link #install}, but a folder or link that griddir did not make is kept beside it as a backup. */
    public boolean adopt(ConfDirContents contents) {
        return adopt(contents, Optional.empty());
    }

    boolean adopt(ConfDirContents contents, Optional<SavedGrid> source) {
        try {
            if (!isForeign()) {
                return install(contents, source);
            }
            ReferencedFiles.requireNoneLost(path, contents);
            ConfDir successor = new ConfDir(path.resolveSibling("." + path.getFileName() + ".griddir-new"), notes);
            successor.createHiddenFolder();
            if (FolderLock.holding(successor.generations.folder(), () -> replaceBy(successor, contents, source))) {
                return true;
            }
            return install(contents, source);
        } catch (IOException e) {
            throw Failure.cannot("take over " + path, e);
        }
    }

    /** Removes the conf dir, unless it is one that griddir did not make. */
    public void delete() {
        try {
            if (!isForeign()) {
                // Links first, so that an interrupted run leaves a folder that is still known as griddir's.
                links.retainAll(List.of());
                FileTree.delete(path);
            }
        } catch (IOException e) {
            throw Failure.cannot("remove " + path, e);
        }
    }

    boolean isLinked(String name) throws IOException {
        return links.contains(name);
    }

    SavedFile sourceFile() {
        return generations.source();
    }

    Optional<Instant> switchedAt() throws IOException {
        return generations.switchedAt();
    }

    private boolean replaceBy(ConfDir successor, ConfDirContents contents, Optional<SavedGrid> source)
            throws IOException {
        try {
            // Another run may have taken it over while this one waited.
            if (!isForeign()) {
                return false;
            }
            successor.update(contents, source);
            if (Files.isSymbolicLink(path) && Files.isDirectory(path)) {
                Files.createSymbolicLink(successor.generations.folder().resolve("replaced-link"), path.toRealPath());
                notes.accept("A daemon that runs now goes on reading " + path.toRealPath()
                        + ", and takes no change live until it has restarted.");
            }
            Path backup = FileTree.unusedName(Path.of(path + ".before-griddir"));
            AtomicFile.rename(path, backup);
            AtomicFile.rename(successor.path, path);

            notes.accept("What was at " + path + " is now at " + backup);
            return true;
        } finally {
            FileTree.delete(successor.path);
        }
    }

    private boolean isForeign() throws IOException {
        if (Files.isSymbolicLink(path)) {
            return true;
        }
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException("it is not a folder");
        }
        // In this order, because a concurrent first run makes the hidden folder before anything else.
        return !FileTree.namesIn(path).isEmpty() && !Files.isDirectory(generations.folder(), NOFOLLOW_LINKS);
    }

    /** Takes no lock and writes nothing. What it cannot read, as during another run, counts as a difference. */
    boolean holds(ConfDirContents contents) {
        try {
            return generations.currentHolds(contents) && links.names().equals(contents.names());
        } catch (IOException e) {
            return false;
        }
    }

    private void createHiddenFolder() throws IOException {
        FileTree.makeFolder(path, FileTree.OPEN_FOLDER);
        FileTree.makeFolder(generations.folder(), FileTree.OPEN_FOLDER);
        if (!CurrentUser.owns(generations.folder())) {
            throw new IOException("it belongs to "
                    + Files.getOwner(generations.folder(), NOFOLLOW_LINKS).getName() + ". Run griddir as that user.");
        }
        // A run that was killed under a strict umask may have left it closed.
        UnixAttributes.setMode(generations.folder(), FileTree.OPEN_FOLDER);
    }

    // A link to a file that the current generation lacks reads as no file. So new names are linked before the switch
    // and old ones unlinked after it, and readers see one generation or the other at every moment.
    private boolean update(ConfDirContents contents, Optional<SavedGrid> source) throws IOException {
        if (source.isPresent()) {
            requireNoNewerSource(source.get().header());
        }
        Optional<String> sourceText = source.map(SavedGrid::text);
        if (holds(contents)) {
            generations.replaceSource(sourceText);
            return false;
        }
        try {
            generations.prepare(contents, sourceText);
            links.addAll(contents.names());
            generations.advance();
            return true;
        } finally {
            links.retainAll(generations.currentNames());
            generations.prune();
        }
    }

    private void updateSource(ConfDirContents contents, Optional<SavedGrid> source) throws IOException {
        if (CurrentUser.owns(generations.folder()) && !generations.sourceIs(source.map(SavedGrid::text))) {
            FolderLock.holding(generations.folder(), () -> holds(contents) && update(contents, source));
        }
    }

    private void requireNoNewerSource(SavedGridHeader source) throws IOException {
        Optional<SavedGridHeader> current = SavedGrid.headerOf(sourceFile());
        if (current.isPresent()
                && source.isOlderThan(current.get())
                && source.revision() < current.get().revision()) {
            throw new IOException("another run has written it from revision "
                    + current.get().revision() + ", and this one read revision " + source.revision() + ". Try again.");
        }
    }
}
