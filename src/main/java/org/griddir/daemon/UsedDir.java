package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.hadoop.StorageLayout;
import org.griddir.model.AllowedDrop;
import org.griddir.os.Mounts;
import org.griddir.service.Catalog;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;

/**
 * A storage dir that is in a daemon's settings, or once was.
 *
 * @param revision the last at which it was in the settings; 0 if that is not known
 * @param used whether the daemon has run with it, or it was seen to hold data
 * @param dropAllowed whether the daemon may start without it
 */
record UsedDir(Daemon daemon, Path path, String grid, long revision, boolean used, boolean dropAllowed) {
    private static final Pattern ENTRY =
            Pattern.compile("(\\w+) (/[^\0]*)\0(\\d{1,18}) (used|listed) (allowed|guarded) (.+)");

    static Optional<UsedDir> parse(String key, String value) {
        Matcher entry = ENTRY.matcher(key + "\0" + value);
        if (!entry.matches()) {
            return Optional.empty();
        }
        return Catalog.daemon(entry.group(1))
                .map(daemon -> new UsedDir(
                        daemon,
                        Path.of(entry.group(2)),
                        entry.group(6),
                        Long.parseLong(entry.group(3)),
                        entry.group(4).equals("used"),
                        entry.group(5).equals("allowed")));
    }

    /** A dir that may not be read counts as holding data. One that is missing, or on a dead disk, does not. */
    static boolean holdsData(Daemon daemon, Path dir) {
        if (daemon != HdfsDaemons.JOURNAL_NODE) {
            return hasDataFolder(dir);
        }
        return anyIn(dir, UsedDir::hasDataFolder);
    }

    /** Whether both paths lead to one place, through links and bind mounts too. */
    static boolean isSameDir(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return Mounts.throughLinks(one).equals(Mounts.throughLinks(other));
        }
    }

    Map.Entry<String, String> toEntry() {
        return Map.entry(
                daemon.name() + " " + path,
                revision + (used ? " used" : " listed") + (dropAllowed ? " allowed " : " guarded ") + grid);
    }

    boolean holdsData() {
        return holdsData(daemon, path);
    }

    boolean isSameAs(UsedDir other) {
        return daemon == other.daemon && isSameDir(path, other.path);
    }

    boolean isCoveredBy(AllowedDrop drop, String host) {
        if (!drop.hosts().contains(host)) {
            return false;
        }
        String directory = drop.directory().replace("${griddir.hostname}", host);
        String pattern =
                Stream.of(directory.split("\\*", -1)).map(Pattern::quote).collect(joining("[^/]*"));
        return path.normalize().toString().matches(pattern) || isSameDir(path, Path.of(directory));
    }

    UsedDir asUsed() {
        return new UsedDir(daemon, path, grid, revision, true, dropAllowed);
    }

    UsedDir withDropAllowed() {
        return new UsedDir(daemon, path, grid, revision, used, true);
    }

    private static boolean hasDataFolder(Path dir) {
        return StorageLayout.DATA_FOLDERS.stream().anyMatch(name -> anyIn(dir.resolve(name), file -> true));
    }

    private static boolean anyIn(Path dir, Predicate<Path> wanted) {
        try (Stream<Path> entries = Files.list(dir)) {
            return entries.filter(entry -> !entry.endsWith("lost+found")).anyMatch(wanted);
        } catch (AccessDeniedException closed) {
            return true;
        } catch (IOException | UncheckedIOException gone) {
            return false;
        }
    }
}
