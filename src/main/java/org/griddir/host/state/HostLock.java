package org.griddir.host.state;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.os.Poll;
import org.griddir.os.Stopwatch;
import org.griddir.settings.Settings;
import org.griddir.spi.host.StateFolder;

/** Makes the commands that start, stop and format take turns. No daemon inherits it, and it ends with its holder. */
public final class HostLock implements AutoCloseable {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

    private final Path file;
    private final FileChannel channel;

    private HostLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static void holding(Settings settings, Consumer<String> notes, Runnable work) {
        HostLock lock = take(settings, LONGEST_WAIT, notes);
        try (lock) {
            work.run();
        }
    }

    /** Does the work even if the lock cannot be had in time, or at all. */
    public static void holdingIfPossible(Settings settings, Duration limit, Consumer<String> notes, Runnable work) {
        HostLock lock;
        try {
            lock = take(settings, limit, notes);
        } catch (Failure failure) {
            notes.accept("warning: " + failure.getMessage() + "\nGoing on without the lock.");
            work.run();
            return;
        }
        try (lock) {
            work.run();
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw Failure.cannot("unlock " + file, e);
        }
    }

    private static HostLock take(Settings settings, Duration limit, Consumer<String> notes) {
        StateFolder state = StateFolder.in(settings.stateDir());
        state.create();
        Path file = state.folder().resolve("lock");
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            HostLock lock = new HostLock(file, channel);
            try {
                lock.await(limit, notes);
            } catch (IOException | Failure e) {
                lock.close();
                throw e;
            }
            return lock;
        } catch (IOException e) {
            throw Failure.cannot("lock " + file, e);
        }
    }

    private void await(Duration limit, Consumer<String> notes) throws IOException {
        if (tryLock()) {
            return;
        }
        notes.accept("Waiting for another griddir that is starting, stopping or formatting on this host.");
        Stopwatch waiting = new Stopwatch();
        while (!tryLock()) {
            if (waiting.isPast(limit)) {
                throw Failure.wrong("another griddir has held " + file + " for " + limit.toSeconds()
                        + " s, and may still start daemons. Find it with lslocks, and end it if it is stuck.");
            }
            Poll.pause();
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return false;
        }
    }
}
