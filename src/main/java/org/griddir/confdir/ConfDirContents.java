package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.model.Access;
import org.griddir.model.ConfigFile;
import org.griddir.os.AtomicFile;

/**
 * What a conf dir is to hold.
 *
 * @param links by name, files and folders that stay where they are; a file of the same name wins
 */
public record ConfDirContents(List<ConfigFile> files, Map<String, Path> links) {
    public ConfDirContents {
        files = List.copyOf(files);
        SortedMap<String, Path> unshadowed = new TreeMap<>(links);
        for (ConfigFile file : files) {
            unshadowed.remove(file.name());
        }
        for (String name : unshadowed.keySet()) {
            if (!ConfigFile.isPlainName(name)) {
                throw new IllegalArgumentException("not a plain file name: " + name);
            }
        }
        links = Collections.unmodifiableSortedMap(unshadowed);
    }

    public SortedSet<String> names() {
        SortedSet<String> names = new TreeSet<>(links.keySet());
        for (ConfigFile file : files) {
            names.add(file.name());
        }
        return names;
    }

    /** Whether the folder holds exactly this, with the same modes and owners. */
    boolean areIn(Path folder) throws IOException {
        if (!Generations.filesIn(folder).equals(List.copyOf(names()))) {
            return false;
        }
        for (ConfigFile file : files) {
            if (!isAt(folder.resolve(file.name()), file)) {
                return false;
            }
        }
        for (Map.Entry<String, Path> link : links.entrySet()) {
            Path path = folder.resolve(link.getKey());
            if (!Files.isSymbolicLink(path)
                    || !Files.readSymbolicLink(path).equals(link.getValue().toAbsolutePath())) {
                return false;
            }
        }
        return true;
    }

    void writeTo(Path folder) throws IOException {
        for (ConfigFile file : files) {
            AtomicFile.create(
                    folder.resolve(file.name()),
                    file.access(),
                    out -> out.write(file.content().toArray()));
        }
        for (Map.Entry<String, Path> link : links.entrySet()) {
            Files.createSymbolicLink(
                    folder.resolve(link.getKey()), link.getValue().toAbsolutePath());
        }
        AtomicFile.syncFolder(folder);
    }

    private static boolean isAt(Path path, ConfigFile file) throws IOException {
        if (!Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        Access found = UnixAttributes.accessOf(path);
        if (file.access().owner().isEmpty()) {
            found = Access.of(found.mode());
        }
        return file.access().equals(found)
                && Arrays.equals(Files.readAllBytes(path), file.content().toArray());
    }
}
