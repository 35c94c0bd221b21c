package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.griddir.os.AtomicFile;

/** The hidden folder of a conf dir: numbered generations, and the link that names the current one. */
final class Generations {
    static final String FOLDER = ".griddir";
    static final String CURRENT = "current";

    private static final String SOURCE = ".source.ldif";
    private static final String PREFIX = "v1-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "[0-9]{1,18}");

    /** The older ones are for a reader that has just followed the link, and for a person who wants to compare. */
    private static final int KEPT = 3;

    private final Path folder;

    Generations(Path confDir) {
        this.folder = confDir.resolve(FOLDER);
    }

    Path folder() {
        return folder;
    }

    boolean currentHolds(ConfDirContents contents) throws IOException {
        return contents.areIn(generation(currentNumber())) && currentNumber() > 0;
    }

    /** Writes the next generation, which nothing leads to until {@link #advance}. */
    void prepare(ConfDirContents contents, Optional<String> source) throws IOException {
        prune();
        Path next = generation(currentNumber() + 1);
        FileTree.makeFolder(next, FileTree.OPEN_FOLDER);
        contents.writeTo(next);
        if (source.isPresent()) {
            new SavedFile(next.resolve(SOURCE)).replace(folder.resolve("new-source"), source.get());
        }
    }

    /** The names in a generation that the conf dir shows. */
    static List<String> filesIn(Path generation) throws IOException {
        return FileTree.namesIn(generation).stream()
                .filter(name -> !name.equals(SOURCE))
                .toList();
    }

    /** The grid that the current generation was made from. It is inside it, so that both are switched at once. */
    SavedFile source() {
        return new SavedFile(folder.resolve(CURRENT).resolve(SOURCE));
    }

    boolean sourceIs(Optional<String> source) throws IOException {
        return source.isPresent() ? source().holds(source.get()) : !source().exists();
    }

    /** For another version of the grid that gives the same files. */
    void replaceSource(Optional<String> source) throws IOException {
        if (source.isPresent()) {
            source().replace(folder.resolve("new-source"), source.get());
        } else {
            Files.deleteIfExists(source().path());
        }
    }

    /** Empty if there is no current generation. */
    Optional<Instant> switchedAt() throws IOException {
        Path link = folder.resolve(CURRENT);
        if (!Files.isSymbolicLink(link) || !Files.isDirectory(link)) {
            return Optional.empty();
        }
        return Optional.of(
                Files.getLastModifiedTime(link, LinkOption.NOFOLLOW_LINKS).toInstant());
    }

    void advance() throws IOException {
        replaceWithLink(folder.resolve(CURRENT), generation(currentNumber() + 1).getFileName());
    }

    /** Puts a symbolic link in the place of whatever file is there, in one step. */
    void replaceWithLink(Path file, Path target) throws IOException {
        Path temporary = folder.resolve("new-link");
        Files.deleteIfExists(temporary);
        Files.createSymbolicLink(temporary, target);
        AtomicFile.rename(temporary, file);
    }

    List<String> currentNames() throws IOException {
        return filesIn(generation(currentNumber()));
    }

    /** Removes old generations, and any that an interrupted run left unfinished. */
    void prune() throws IOException {
        long current = currentNumber();
        for (String name : FileTree.namesIn(folder)) {
            if (NAME.matcher(name).matches()) {
                long age = current - numberIn(name);
                if (age < 0 || age >= KEPT) {
                    FileTree.delete(folder.resolve(name));
                } else if (age > 0) {
                    removeNewlyRestricted(folder.resolve(name), generation(current));
                }
            }
        }
    }

    // A secret that was withdrawn, or whose mode was tightened, must not stay readable in an old generation.
    private static void removeNewlyRestricted(Path old, Path current) throws IOException {
        for (String name : FileTree.namesIn(old)) {
            Path now = current.resolve(name);
            if (!Files.exists(now, LinkOption.NOFOLLOW_LINKS)
                    || !UnixAttributes.accessOf(now).equals(UnixAttributes.accessOf(old.resolve(name)))) {
                FileTree.delete(old.resolve(name));
            }
        }
    }

    /** Zero before the first install. */
    private long currentNumber() throws IOException {
        Path link = folder.resolve(CURRENT);
        if (!Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
            return 0;
        }
        String name = Files.isSymbolicLink(link) ? Files.readSymbolicLink(link).toString() : "";
        if (!NAME.matcher(name).matches()) {
            throw new IOException(link + " is not a link that this version of griddir made. Move "
                    + FileTree.parentOf(folder) + " away, and it will be written afresh.");
        }
        return numberIn(name);
    }

    private Path generation(long number) {
        return folder.resolve(PREFIX + number);
    }

    private static long numberIn(String name) {
        return Long.parseLong(name.substring(PREFIX.length()));
    }
}
