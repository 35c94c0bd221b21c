package org.griddir.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.griddir.config.ConfLayout;
import org.griddir.model.Bytes;
import org.griddir.model.Failure;
import org.griddir.model.Sizes;
import org.griddir.xml.HadoopXml;

/** One name in a conf dir, with links followed. */
public sealed interface ConfEntry {
    long MAX_FILE_SIZE = 16 * Sizes.MEGABYTE;

    String name();

    /** It has {@code xml} if it is a Hadoop configuration. */
    record RegularFile(String name, Bytes content, int mode, Optional<HadoopXml> xml) implements ConfEntry {
        static RegularFile of(Path path, Bytes content, int mode, ConfLayout layout) {
            return new RegularFile(path.getFileName().toString(), content, mode, HadoopXml.read(path, content, layout));
        }

        public boolean isPublic() {
            return (mode & 04) != 0;
        }

        public boolean isExecutable() {
            return (mode & 0100) != 0;
        }
    }

    /** A folder, or a file that was not read; {@code what} completes the sentence "It is ...". */
    record Unopened(String name, Path path, String what) implements ConfEntry {}

    /** It is an error if one of Hadoop's own XML files cannot be read. */
    static ConfEntry read(String name, Path path, ConfLayout layout) {
        try {
            if (!layout.takesPlainKeys(name) && !Files.isReadable(path)) {
                return new Unopened(name, path, "not readable by this user");
            }
            if (!Files.isRegularFile(path)) {
                return new Unopened(name, path, Files.isDirectory(path) ? "a folder" : "not a regular file");
            }
            if (Files.size(path) > MAX_FILE_SIZE) {
                if (layout.takesPlainKeys(name) || name.equals(layout.version().workersFile())) {
                    throw Failure.wrong(
                            path + " has " + Files.size(path)
                                    + " bytes, and the limit for a file of a conf dir is 16 MB. Take out comments or keys that Hadoop does not need");
                }
                return new Unopened(name, path, "larger than 16 MB");
            }
            int mode = (Integer) Files.getAttribute(path, "unix:mode") & 0777;
            return RegularFile.of(path.resolveSibling(name), Bytes.of(Files.readAllBytes(path)), mode, layout);
        } catch (IOException e) {
            throw Failure.cannot("read " + path, e);
        }
    }
}
