package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.griddir.os.AtomicFile;

/** Makes, lists and removes folders. A new folder ignores the umask and survives a power cut. */
final class FileTree {
    static final int OPEN_FOLDER = 0755;
    static final int PRIVATE_FOLDER = 0700;

    private FileTree() {}

    /** Makes the folder if it is missing, and the missing ones above it, which anyone may enter. */
    static void makeFolder(Path folder, int mode) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        makeFolder(parentOf(folder), OPEN_FOLDER);
        try {
            Files.createDirectory(folder);
        } catch (FileAlreadyExistsException e) {
            if (Files.isDirectory(folder)) {
                return;
            }
            throw new IOException(folder + " is not a folder", e);
        }
        UnixAttributes.setMode(folder, mode);
        AtomicFile.syncFolder(parentOf(folder));
    }

    /** The names in a folder, sorted; none if there is no such folder. */
    static List<String> namesIn(Path folder) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                names.add(entry.getFileName().toString());
            }
        }
        Collections.sort(names);
        return names;
    }

    /** Follows no link. */
    static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            for (String name : namesIn(path)) {
                delete(path.resolve(name));
            }
        }
        Files.deleteIfExists(path);
    }

    /** The path itself if nothing is there; otherwise the first free one of {@code PATH.2}, {@code PATH.3} and so on. */
    static Path unusedName(Path path) {
        Path free = path;
        for (int number = 2; Files.exists(free, NOFOLLOW_LINKS); number++) {
            free = Path.of(path + "." + number);
        }
        return free;
    }

    static Path parentOf(Path path) {
        return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }
}
