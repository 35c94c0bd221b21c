package org.griddir.compare;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Questions about a file, or about all the files below a folder. What cannot be read makes the answer no. */
final class FileTrees {
    private FileTrees() {}

    static boolean areEqual(Path one, Path other) {
        try {
            if (Files.isSameFile(one, other)) {
                return true;
            }
            List<Path> files = filesBelow(one);
            if (!files.equals(filesBelow(other))) {
                return false;
            }
            for (Path file : files) {
                Path first = one.resolve(file);
                Path second = other.resolve(file);
                if (!Files.isRegularFile(first) || !Files.isRegularFile(second) || Files.mismatch(first, second) >= 0) {
                    return false;
                }
            }
            return true;
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }

    static boolean holdsOnly(Path top, List<Path> allowed) {
        try (Stream<Path> paths = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> absolute = allowed.stream().map(FileTrees::absolute).toList();
            return paths.allMatch(path -> Files.isDirectory(path) || absolute.contains(absolute(path)));
        } catch (IOException | UncheckedIOException unreadable) {
            return false;
        }
    }

    private static Path absolute(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> filesBelow(Path top) throws IOException {
        try (Stream<Path> paths = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(path -> !Files.isDirectory(path))
                    .map(top::relativize)
                    .sorted()
                    .toList();
        }
    }
}
