package org.griddir.confdir;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import org.griddir.model.Access;
import org.griddir.model.Bytes;
import org.griddir.os.AtomicFile;

/** A private text file that says which format it has and where it ends, and that is replaced whole or not at all. */
record SavedFile(Path path) {
    private static final String FIRST_LINE = "# griddir saved copy, format 1\n";
    private static final String LAST_LINE = "# end\n";

    boolean exists() {
        return Files.exists(path);
    }

    /** When it was last written, or found to be still right. */
    Instant confirmed() throws IOException {
        return Files.getLastModifiedTime(path).toInstant();
    }

    Instant changeTime() throws IOException {
        return UnixAttributes.changeTime(path);
    }

    /** All of it; the first and last lines are comments. */
    String read() throws IOException {
        String text = Files.readString(path);
        if (!text.startsWith(FIRST_LINE)) {
            throw new IOException(path + " is not in a format that this version of griddir reads");
        }
        if (!text.endsWith(LAST_LINE)) {
            throw new IOException(path + " is cut short");
        }
        return text;
    }

    boolean holds(String lines) throws IOException {
        return exists() && Arrays.equals(Files.readAllBytes(path), framed(lines).toArray());
    }

    void write(String lines) throws IOException {
        if (holds(lines)) {
            Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
            return;
        }
        Path folder = FileTree.parentOf(path);
        FileTree.makeFolder(folder, FileTree.PRIVATE_FOLDER);
        FolderLock.holding(folder, () -> replace(folder.resolve("unfinished"), lines));
    }

    /** Keeps it for a person to read, under a name that griddir never falls back on. */
    SavedFile setAside() throws IOException {
        Path aside = Path.of(path + ".unlisted");
        AtomicFile.rename(path, aside);
        return new SavedFile(aside);
    }

    /** The caller holds the lock that guards the temporary file. */
    Path replace(Path temporary, String lines) throws IOException {
        new AtomicFile(path, Access.of(0600))
                .through(temporary)
                .write(framed(lines).toArray());
        return path;
    }

    private static Bytes framed(String lines) {
        return Bytes.of(FIRST_LINE + lines + LAST_LINE);
    }
}
