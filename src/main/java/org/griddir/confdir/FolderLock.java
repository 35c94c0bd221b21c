package org.griddir.confdir;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Lets one thread of one process at a time change a folder. A killed process frees the lock. */
final class FolderLock {
    // A file lock belongs to the whole process, so its threads must take turns by other means.
    private static final Object THREADS = new Object();

    interface Work<T> {
        T run() throws IOException;
    }

    private FolderLock() {}

    static <T> T holding(Path folder, Work<T> work) throws IOException {
        synchronized (THREADS) {
            try (FileChannel file = FileChannel.open(
                    folder.resolve("lock"),
                    Set.of(CREATE, WRITE, NOFOLLOW_LINKS),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))) {
                file.lock();
                return work.run();
            }
        }
    }
}
