package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.model.Failure;

/**
 * The use of a saved copy in place of the directory. A host keeps it in its state dir until its next good read.
 *
 * @param unverified whether the servers were refused because they cannot prove who they are
 * @param confirmed when the directory last gave what the copy holds
 */
public record Fallback(String reason, boolean unverified, Instant confirmed) {
    private static final String UNVERIFIED = "unverified";

    Fallback(Failure failure, Instant confirmed) {
        this(failure.getMessage(), failure.reason() == Failure.Reason.UNVERIFIED, confirmed);
    }

    /** The one that the host's conf dir was last written from, if any. */
    public static Optional<Fallback> read(Path stateDir, Consumer<String> notes) {
        SavedFile file = fileIn(stateDir);
        if (!file.exists()) {
            return Optional.empty();
        }
        try {
            List<String> lines = file.read().lines().toList();
            if (lines.size() < 5) {
                throw new IOException("it is cut short");
            }
            return Optional.of(new Fallback(
                    String.join("\n", lines.subList(3, lines.size() - 1)),
                    lines.get(2).equals(UNVERIFIED),
                    Instant.parse(lines.get(1))));
        } catch (IOException | DateTimeException e) {
            notes.accept("warning: this host may run from its saved copy, but " + file.path()
                    + " cannot be read. Run: griddir render");
            return Optional.empty();
        }
    }

    static void delete(Path stateDir) throws IOException {
        SavedFile file = fileIn(stateDir);
        if (file.exists()) {
            Files.deleteIfExists(file.path());
        }
    }

    /** For when the saved copy cannot stand in for the directory. */
    static Failure alsoFailed(Failure failure, IOException cause) {
        return Failure.unreadable(
                failure.reason(),
                failure.getMessage() + "\nAnd griddir "
                        + Failure.cannot("use the saved copy", cause).getMessage());
    }

    public String age() {
        return AgeFormat.since(confirmed);
    }

    void announce(SavedFile copy, Consumer<String> notes) {
        notes.accept("warning: " + reason);
        notes.accept("Using the saved copy, which is " + age() + " old: " + copy.path());
    }

    void write(Path stateDir) throws IOException {
        fileIn(stateDir).write(confirmed + "\n" + (unverified ? UNVERIFIED : "unreadable") + "\n" + reason + "\n");
    }

    private static SavedFile fileIn(Path stateDir) {
        return new SavedFile(ClientSavedCopy.folderIn(stateDir).resolve("fallback.txt"));
    }
}
