package org.griddir.spi.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.spi.daemon.Reporter;

/** A step that a new grid needs once. While its empty marker file exists, each boot tries it again. */
public record PendingTask(Path marker, String description) {
    public boolean isPending() {
        return Files.exists(marker);
    }

    public void schedule() {
        try {
            Files.write(marker, new byte[0], StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw Failure.cannot("write " + marker, e);
        }
    }

    public void cancel() {
        try {
            Files.deleteIfExists(marker);
        } catch (IOException e) {
            throw Failure.cannot("remove " + marker, e);
        }
    }

    /** A failure is reported, and leaves the task pending. */
    public void runIfPending(Reporter reporter, Supplier<ProgramResult> work) {
        if (!isPending()) {
            return;
        }
        ProgramResult result = work.get();
        if (result.succeeded()) {
            cancel();
        } else {
            reporter.note("Could not " + description + "; the next boot will try again." + result.ending());
        }
    }
}
