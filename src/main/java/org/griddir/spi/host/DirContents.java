package org.griddir.spi.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells what storage dirs hold. A dir that may not be read counts as full; one that is missing or on a dead disk, as empty. */
public final class DirContents {
    private DirContents() {}

    public static boolean isEmpty(Path dir) {
        return !anyIn(dir, entry -> true);
    }

    public static boolean anyIn(Path dir, Predicate<Path> wanted) {
        try (Stream<Path> entries = Files.list(dir)) {
            return entries.anyMatch(entry -> !entry.endsWith("lost+found") && wanted.test(entry));
        } catch (AccessDeniedException unreadable) {
            return true;
        } catch (IOException | UncheckedIOException missing) {
            return false;
        }
    }
}
