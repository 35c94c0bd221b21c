package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.griddir.model.ConfigFile;
import org.griddir.model.Failure;

/**
 * A Hadoop conf dir whose files all change at once. It is a real directory, because a JVM resolves a linked class path
 * entry only at its start. Each name in it is a link through one hidden link to a complete generation.
 */
public final class ConfDir {
    private final Path path;
    private final Generations generations;
    private final Consumer<String> notes;

    public ConfDir(Path path, Consumer<String> notes) {
        this.path = path.toAbsolutePath().normalize();
        this.generations = new Generations(this.path);
        this.notes = notes;
    }

    public Path path() {
        return path;
    }

    /** Returns whether anything had to change. A folder or link that griddir did not make is refused. */
    public boolean install(Contents contents) {
        return install(contents, Optional.empty());
    }

    /** The source, which the contents were made from, is kept with them. */
    boolean install(Contents contents, Optional<SavedGrid> source) {
        try {
            if (isForeign()) {
                throw Failure.wrong(path + (Files.isSymbolicLink(path) ? " is a link" : " holds files")
                        + " that griddir did not make. See what would change with: griddir render --diff " + path
                        + "\nThen let griddir take it over, keeping a backup, with: griddir render --adopt");
            }
            if (holds(contents)) {
                Disk.attempt("record the revision in " + path, notes, () -> updateSource(contents, source));
                return false;
            }
            claim();
            return Disk.locked(generations.folder(), () -> update(contents, source));
        } catch (IOException e) {
            throw Failure.cannot("write " + path, e);
        }
    }

    /** Like {@link #install}, but a folder or link that griddir did not make is kept beside it as a backup. */
    public boolean adopt(Contents contents) {
        return adopt(contents, Optional.empty());
    }

    boolean adopt(Contents contents, Optional<SavedGrid> source) {
        try {
            if (!isForeign()) {
                return install(contents, source);
            }
            NamedFiles.refuseToLose(path, contents);
            ConfDir successor = new ConfDir(path.resolveSibling("." + path.getFileName() + ".griddir-new"), notes);
            successor.claim();
            return Disk.locked(successor.generations.folder(), () -> swapFor(successor, contents, source))
                    || install(contents, source);
        } catch (IOException e) {
            throw Failure.cannot("take over " + path, e);
        }
    }

    /** Removes the conf dir, unless it is one that griddir did not make. */
    public void delete() {
        try {
            if (!isForeign()) {
                // Links first, so that an interrupted run leaves a folder that is still known as griddir's.
                for (String name : linkedNames()) {
                    Files.deleteIfExists(path.resolve(name));
                }
                Disk.deleteTree(path);
            }
        } catch (IOException e) {
            throw Failure.cannot("remove " + path, e);
        }
    }

    SavedFile sourceFile() {
        return generations.source();
    }

    Optional<Instant> switchedAt() throws IOException {
        return generations.switchedAt();
    }

    private boolean swapFor(ConfDir successor, Contents contents, Optional<SavedGrid> source) throws IOException {
        try {
            // Another run may have taken it over while this one waited.
            if (!isForeign()) {
                return false;
            }
            successor.update(contents, source);
            Path backup = Disk.unused(Path.of(path + ".before-griddir"));
            Disk.rename(path, backup);
            Disk.rename(successor.path, path);
            Disk.sync(Disk.parentOf(path));
            notes.accept("What was at " + path + " is now at " + backup);
            return true;
        } finally {
            Disk.deleteTree(successor.path);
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
        return !Disk.namesIn(path).isEmpty() && !Files.isDirectory(generations.folder(), NOFOLLOW_LINKS);
    }

    /** Takes no lock and writes nothing. What it cannot read, as during another run, it takes for a difference. */
    boolean holds(Contents contents) {
        try {
            return generations.currentHolds(contents) && linkedNames().equals(contents.names());
        } catch (IOException e) {
            return false;
        }
    }

    private void claim() throws IOException {
        Disk.makeFolder(path, Disk.OPEN_FOLDER);
        Disk.makeFolder(generations.folder(), Disk.OPEN_FOLDER);
        if (!ThisUser.owns(generations.folder())) {
            throw new IOException("it belongs to "
                    + Files.getOwner(generations.folder(), NOFOLLOW_LINKS).getName() + ". Run griddir as that user.");
        }
        // A run that was killed under a strict umask may have left it closed.
        Disk.setMode(generations.folder(), Disk.OPEN_FOLDER);
    }

    // A link to a file that the current generation lacks reads as no file. So new names are linked before the switch
    // and old ones unlinked after it, and readers see one generation or the other at every moment.
    private boolean update(Contents contents, Optional<SavedGrid> source) throws IOException {
        if (source.isPresent()) {
            requireNotOvertaken(source.get().header());
        }
        Optional<String> sourceText = source.map(SavedGrid::text);
        if (holds(contents)) {
            generations.replaceSource(sourceText);
            return false;
        }
        try {
            generations.prepare(contents, sourceText);
            for (String name : contents.names()) {
                link(name);
            }
            Disk.sync(path);
            generations.advance();
            return true;
        } finally {
            tidy();
        }
    }

    private void updateSource(Contents contents, Optional<SavedGrid> source) throws IOException {
        if (ThisUser.owns(generations.folder()) && !generations.sourceIs(source.map(SavedGrid::text))) {
            Disk.locked(generations.folder(), () -> holds(contents) && update(contents, source));
        }
    }

    private void requireNotOvertaken(CopyHeader source) throws IOException {
        Optional<CopyHeader> current = SavedGrid.headerOf(sourceFile());
        if (current.isPresent()
                && source.isOlderThan(current.get())
                && source.revision() < current.get().revision()) {
            throw new IOException("another run has written it from revision "
                    + current.get().revision() + ", and this one read revision " + source.revision() + ". Try again.");
        }
    }

    private void link(String name) throws IOException {
        if (isLinked(name)) {
            return;
        }
        Path place = path.resolve(name);
        if (Files.exists(place, NOFOLLOW_LINKS)) {
            Path edits = generations.folder().resolve("edits");
            Disk.makeFolder(edits, Disk.PRIVATE_FOLDER);
            Path kept = Disk.unused(edits.resolve(name));
            if (Files.isRegularFile(place, NOFOLLOW_LINKS)) {
                Files.copy(place, kept, NOFOLLOW_LINKS);
            } else {
                Disk.rename(place, kept);
            }
            notes.accept(place + " was put there by hand and is now at " + kept
                    + ". Make the change in the directory or in the local dir.");
        }
        generations.link(place, targetOf(name));
    }

    private void tidy() throws IOException {
        List<String> current = generations.currentNames();
        for (String name : linkedNames()) {
            if (!current.contains(name)) {
                Files.delete(path.resolve(name));
            }
        }
        generations.prune();
    }

    private SortedSet<String> linkedNames() throws IOException {
        SortedSet<String> linked = new TreeSet<>();
        for (String name : Disk.namesIn(path)) {
            if (ConfigFile.isPlainName(name) && isLinked(name)) {
                linked.add(name);
            }
        }
        return linked;
    }

    boolean isLinked(String name) throws IOException {
        Path place = path.resolve(name);
        return Files.isSymbolicLink(place) && Files.readSymbolicLink(place).equals(targetOf(name));
    }

    private static Path targetOf(String name) {
        return Path.of(Generations.FOLDER, Generations.CURRENT, name);
    }
}
