package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.griddir.model.ConfigFile;
import org.griddir.os.AtomicFile;

/** The names that a conf dir shows, each of which is a link into the current generation. */
final class ConfDirLinks {
    private final Path confDir;
    private final Generations generations;
    private final Consumer<String> notes;

    ConfDirLinks(Path confDir, Generations generations, Consumer<String> notes) {
        this.confDir = confDir;
        this.generations = generations;
        this.notes = notes;
    }

    SortedSet<String> names() throws IOException {
        SortedSet<String> linked = new TreeSet<>();
        for (String name : FileTree.namesIn(confDir)) {
            if (ConfigFile.isPlainName(name) && contains(name)) {
                linked.add(name);
            }
        }
        return linked;
    }

    boolean contains(String name) throws IOException {
        Path link = confDir.resolve(name);
        return Files.isSymbolicLink(link) && Files.readSymbolicLink(link).equals(targetOf(name));
    }

    void addAll(Collection<String> names) throws IOException {
        for (String name : names) {
            Path link = confDir.resolve(name);
            if (!Files.exists(link, NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(link, targetOf(name));
            } else if (!contains(name)) {
                backUp(name);
                generations.replaceWithLink(link, targetOf(name));
            }
        }
        AtomicFile.syncFolder(confDir);
    }

    void retainAll(Collection<String> kept) throws IOException {
        for (String name : names()) {
            if (!kept.contains(name)) {
                Files.deleteIfExists(confDir.resolve(name));
            }
        }
    }

    private void backUp(String name) throws IOException {
        Path edited = confDir.resolve(name);
        Path edits = generations.folder().resolve("edits");
        FileTree.makeFolder(edits, FileTree.PRIVATE_FOLDER);
        Path backup = FileTree.unusedName(edits.resolve(name));
        if (Files.isRegularFile(edited, NOFOLLOW_LINKS)) {
            Files.copy(edited, backup, NOFOLLOW_LINKS);
        } else {
            AtomicFile.rename(edited, backup);
        }
        notes.accept(edited + " was put there by hand and is now at " + backup
                + ". Make the change in the directory or in the local dir.");
    }

    private static Path targetOf(String name) {
        return Path.of(Generations.FOLDER, Generations.CURRENT, name);
    }
}
