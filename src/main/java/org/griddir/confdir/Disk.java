package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;

/** File operations that ignore the umask, follow no link at their target and survive a power cut. */
final class Disk {
    static final int OPEN_FOLDER = 0755;
    static final int PRIVATE_FOLDER = 0700;

    private static final Object FILE_LOCKS = new Object();

    interface Work<T> {
        T run() throws IOException;
    }

    interface Action {
        void run() throws IOException;
    }

    private Disk() {}

    /** For what may fail without failing the command. The description reads like {@code write FILE}. */
    static void attempt(String description, Consumer<String> notes, Action action) {
        try {
            action.run();
        } catch (IOException e) {
            notes.accept("warning: " + Failure.cannot(description, e).getMessage());
        }
    }

    /** When anything about the file last changed. Unlike its modification time, no tool can set this back. */
    static Instant touched(Path file) throws IOException {
        return ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant();
    }

    /** Makes the folder if it is missing, and the missing ones above it, which anyone may enter. */
    static void makeFolder(Path folder, int mode) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        makeFolder(parentOf(folder), OPEN_FOLDER);
        try {
            Files.createDirectory(folder);
        } catch (FileAlreadyExistsException taken) {
            if (Files.isDirectory(folder)) {
                return;
            }
            throw new IOException(folder + " is not a folder", taken);
        }
        setMode(folder, mode);
        sync(parentOf(folder));
    }

    /** Writes a new file, which nobody else can open until it has its owner and mode. */
    static void create(Path file, Bytes content, Access access) throws IOException {
        try (FileChannel channel = openPrivately(file, StandardOpenOption.CREATE_NEW)) {
            ByteBuffer rest = ByteBuffer.wrap(content.toArray());
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
            if (access.owner().isPresent()) {
                Files.setAttribute(file, "unix:uid", access.owner().get().uid(), NOFOLLOW_LINKS);
                Files.setAttribute(file, "unix:gid", access.owner().get().gid(), NOFOLLOW_LINKS);
            }
            setMode(file, access.mode());
            channel.force(true);
        }
    }

    static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    /** Runs the work while no other thread or process does so for that folder. A killed process frees the lock. */
    static <T> T locked(Path folder, Work<T> work) throws IOException {
        // A file lock belongs to the whole process, so its threads must take turns by other means.
        synchronized (FILE_LOCKS) {
            try (FileChannel lock = openPrivately(folder.resolve("lock"), StandardOpenOption.CREATE)) {
                lock.lock();
                return work.run();
            }
        }
    }

    static Access accessOf(Path path) throws IOException {
        Map<String, Object> status = Files.readAttributes(path, "unix:mode,uid,gid", NOFOLLOW_LINKS);
        Access.Owner owner = new Access.Owner(number(status, "uid"), number(status, "gid"));
        return new Access(number(status, "mode") & 0777, Optional.of(owner));
    }

    static void setMode(Path path, int mode) throws IOException {
        Files.setAttribute(path, "unix:mode", mode);
    }

    /** The names in a folder, sorted; none if there is no such folder. */
    static List<String> namesIn(Path folder) throws IOException {
        if (Files.notExists(folder)) {
            return List.of();
        }
        List<String> names = new ArrayList<>();
        try (java.nio.file.DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                names.add(entry.getFileName().toString());
            }
        }
        Collections.sort(names);
        return names;
    }

    static void deleteTree(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            for (String name : namesIn(path)) {
                deleteTree(path.resolve(name));
            }
        }
        Files.deleteIfExists(path);
    }

    /** The path itself if nothing is there; otherwise the first free one of {@code PATH.2}, {@code PATH.3} and so on. */
    static Path unused(Path path) {
        Path free = path;
        for (int number = 2; Files.exists(free, NOFOLLOW_LINKS); number++) {
            free = Path.of(path + "." + number);
        }
        return free;
    }

    static Path parentOf(Path path) {
        return Objects.requireNonNullElse(path.toAbsolutePath().getParent(), path);
    }

    private static FileChannel openPrivately(Path file, StandardOpenOption creation) throws IOException {
        return FileChannel.open(
                file,
                Set.of(creation, StandardOpenOption.WRITE, NOFOLLOW_LINKS),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }

    private static int number(Map<String, Object> status, String name) {
        return (Integer) Objects.requireNonNull(status.get(name));
    }
}
