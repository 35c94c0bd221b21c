package org.griddir.daemon;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.griddir.model.Failure;
import org.griddir.settings.Settings;

/** Makes the commands that start, stop and format take turns. No daemon inherits it, and it ends with its holder. */
public final class HostLock {
    private HostLock() {}

    public static void holding(Settings settings, Consumer<String> notes, Runnable work) {
        Path folder = RunState.folderIn(settings.stateDir());
        Outcome made = Account.self().run("mkdir", "-p", "-m", "700", "--", folder.toString());
        if (!made.succeeded()) {
            throw Failure.wrong("cannot create the state dir. Name another in state-dir." + made.ending());
        }
        Path file = folder.resolve("lock");
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (!takes(channel)) {
                notes.accept("Waiting for another griddir that is starting, stopping or formatting on this host.");
                while (!takes(channel)) {
                    Stopwatch.pause();
                }
            }
            work.run();
        } catch (IOException e) {
            throw Failure.cannot("lock " + file, e);
        }
    }

    private static boolean takes(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return false;
        }
    }
}
