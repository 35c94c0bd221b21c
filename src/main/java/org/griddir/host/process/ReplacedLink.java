package org.griddir.host.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The link that a conf dir was before griddir adopted it. A JVM resolves a link on its class path once, so a daemon
 * from before then goes on reading the folder that the link led to.
 */
public final class ReplacedLink {
    private ReplacedLink() {}

    /** A link to that folder, if the process is such a daemon. */
    public static Optional<Path> readBy(DaemonProcess process, Path confDir) {
        try {
            for (Path link : copiesOf(confDir)) {
                if (Files.isSymbolicLink(link)
                        && !process.startedAfter(
                                ((FileTime) Files.getAttribute(link, "unix:ctime", NOFOLLOW_LINKS)).toInstant())
                        && process.variable(DaemonScripts.STARTED_BY_GRIDDIR).isEmpty()) {
                    return Optional.of(link);
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** The conf dir's own copy outlasts the backup, which is all that the first release left. */
    private static List<Path> copiesOf(Path confDir) throws IOException {
        List<Path> copies = new ArrayList<>(List.of(confDir.resolve(".griddir/replaced-link")));
        String prefix = confDir.getFileName() + ".before-griddir";
        try (DirectoryStream<Path> backups = Files.newDirectoryStream(
                confDir.resolveSibling("."),
                path -> path.getFileName().toString().startsWith(prefix))) {
            backups.forEach(copies::add);
        }
        return copies;
    }
}
