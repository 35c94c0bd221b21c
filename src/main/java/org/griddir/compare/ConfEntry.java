package org.griddir.compare;

import java.nio.file.Path;
import java.util.Optional;
import org.griddir.model.Bytes;
import org.griddir.xml.HadoopXml;

/** One name in a conf dir, with links followed. */
public sealed interface ConfEntry {
    String name();

    /** A regular file. It has {@code xml} if it is a Hadoop configuration. */
    record File(String name, Bytes content, int mode, Optional<HadoopXml> xml) implements ConfEntry {
        public boolean isPublic() {
            return (mode & 04) != 0;
        }

        public boolean isExecutable() {
            return (mode & 0100) != 0;
        }
    }

    /** A folder, or a file that was not read; {@code what} completes the sentence "It is ...". */
    record Unopened(String name, Path path, String what) implements ConfEntry {}
}
