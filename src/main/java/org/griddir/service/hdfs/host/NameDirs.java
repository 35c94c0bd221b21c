package org.griddir.service.hdfs.host;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.griddir.os.ProgramResult;
import org.griddir.spi.daemon.StorageKey;
import org.griddir.spi.host.LocalDaemon;

/** The folders in which this host's NameNode keeps the file system, as its user sees them. */
record NameDirs(LocalDaemon nameNode) {
    String listed() {
        return nameNode.storageDirs().stream().map(Path::toString).collect(joining(", "));
    }

    /** The elements of the lists whose place only the NameNode can tell. */
    List<String> unlocated() {
        return nameNode.daemon().storage().stream()
                .flatMap(key -> key.locationsIn(nameNode.configuration()).stream())
                .filter(location -> location.path().isEmpty())
                .map(StorageKey.Location::text)
                .toList();
    }

    /** Those that hold anything, or of which it cannot be told. */
    List<Path> occupied() {
        return nameNode.storageDirs().stream()
                .filter(dir -> !holdsOnly(dir, ""))
                .toList();
    }

    /** Whether there is nothing for a NameNode to start from. */
    boolean areBlank() {
        return unlocated().isEmpty() && nameNode.storageDirs().stream().allMatch(dir -> holdsOnly(dir, "lost+found"));
    }

    private boolean holdsOnly(Path dir, String ignored) {
        if (!Files.exists(dir, LinkOption.NOFOLLOW_LINKS)) {
            return true;
        }
        ProgramResult listing = nameNode.user().run("ls", "-A", "--ignore=" + ignored, "--", dir.toString());
        return listing.succeeded() && listing.output().isEmpty();
    }
}
