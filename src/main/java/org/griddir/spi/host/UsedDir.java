package org.griddir.spi.host;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.AllowedDrop;
import org.griddir.os.Mounts;
import org.griddir.spi.daemon.Daemon;

/**
 * A data dir that is in a daemon's settings, or once was.
 *
 * @param revision the last at which it was in the settings; 0 if that is not known
 * @param used whether the daemon has run with it, or it was seen to hold data
 * @param dropAllowed whether the daemon may start without it
 */
public record UsedDir(Daemon daemon, Path path, String grid, long revision, boolean used, boolean dropAllowed) {
    public boolean isSameAs(UsedDir other) {
        return daemon == other.daemon && isAt(other.path);
    }

    public boolean isCoveredBy(AllowedDrop drop, String host) {
        if (!drop.hosts().contains(host)) {
            return false;
        }
        String directory = drop.directory().replace("${griddir.hostname}", host);
        String pattern =
                Stream.of(directory.split("\\*", -1)).map(Pattern::quote).collect(joining("[^/]*"));
        return path.normalize().toString().matches(pattern) || isAt(Path.of(directory));
    }

    public UsedDir asUsed() {
        return new UsedDir(daemon, path, grid, revision, true, dropAllowed);
    }

    public UsedDir withDropAllowed() {
        return new UsedDir(daemon, path, grid, revision, used, true);
    }

    /** Through links and bind mounts too. */
    private boolean isAt(Path other) {
        try {
            return Files.isSameFile(path, other);
        } catch (IOException missing) {
            return Mounts.throughLinks(path).equals(Mounts.throughLinks(other));
        }
    }
}
