package org.griddir.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.host.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.ShellWords;

/** Whether a daemon's folders are its own, have room, and lie on suitable file systems. */
record StorageChecks(DaemonEnvironment daemon, Path proc, Problems problems) {
    private static final long LITTLE_ROOM = 1L << 30;
    /** Where YARN gives up a disk. */
    private static final int FULL_PERCENT = 90;

    private record Mount(Path point, String type, List<String> options) {}

    void run() {
        for (DaemonEnvironment.Dir dir : daemon.dirs()) {
            Place place = Place.of(dir.path().toString());
            if (dir.obstacle().isPresent()) {
                problems.error("storage", place, dir.obstacle().get());
                continue;
            }
            try {
                if (Files.exists(dir.path())) {
                    checkAccess(dir, place);
                }
                checkRoom(dir.nearestExisting(), place);
                checkFileSystem(dir.nearestExisting(), place);
            } catch (IOException e) {
                problems.error("storage", place, Failure.cannot("inspect it", e).getMessage() + ". Check the disk.");
            }
        }
    }

    private void checkAccess(DaemonEnvironment.Dir dir, Place place) throws IOException {
        int mode = (int) Files.getAttribute(dir.path(), "unix:mode") & 0777;
        String path = ShellWords.quote(place.source());
        if ((int) Files.getAttribute(dir.path(), "unix:uid") != daemon.uid()) {
            problems.error(
                    "storage-owner",
                    place,
                    "it belongs to " + Files.getOwner(dir.path()).getName() + ", so the "
                            + daemon.daemon().name() + " cannot set its mode. If it is meant for that daemon: chown -R "
                            + daemon.userName() + " " + path);
        } else if ((mode & ~dir.expectedMode()) != 0) {
            problems.warning(
                    "storage-mode",
                    place,
                    "its mode %o lets other users at Hadoop's data. Run: chmod %o %s"
                            .formatted(mode, dir.expectedMode(), path));
        }
    }

    private void checkRoom(Path existing, Place place) {
        long total = existing.toFile().getTotalSpace();
        long free = existing.toFile().getUsableSpace();
        long used = total - existing.toFile().getFreeSpace();
        if (total > 0 && (free < LITTLE_ROOM || used * 100 > (used + free) * FULL_PERCENT)) {
            problems.warning(
                    "storage-space",
                    place,
                    "its disk has only " + (free >> 20) + " MB of " + (total >> 20)
                            + " MB free. Make room, or add a disk.");
        }
    }

    private void checkFileSystem(Path existing, Place place) throws IOException {
        // A second folder on NFS is the usual backup of a master's data.
        if (daemon.daemon().role().isMaster()) {
            return;
        }
        Optional<Mount> found = mountOf(existing.toRealPath());
        if (found.isEmpty()) {
            return;
        }
        Mount mount = found.get();
        if (mount.type().matches("nfs4?|cifs|smb3")) {
            problems.warning(
                    "storage-nfs",
                    place,
                    "it is on " + mount.type()
                            + ", which is slow, and whose outage hangs every host at once. Use a local disk.");
        } else if (daemon.daemon().keepsData() && !mount.options().contains("noatime")) {
            problems.warning(
                    "storage-atime",
                    Place.of(mount.point().toString()),
                    "reading a block there can cost a write. Add noatime to its options in /etc/fstab, and remount it.");
        }
    }

    /** The deepest mount above the path; of two on one point, the later. */
    private Optional<Mount> mountOf(Path real) throws IOException {
        Optional<Mount> deepest = Optional.empty();
        String table = new String(Files.readAllBytes(proc.resolve("self/mounts")), UTF_8);
        for (String line : table.lines().toList()) {
            String[] fields = line.split(" ", -1);
            Path point = Path.of(fields[1].replace("\\040", " "));
            if (real.startsWith(point)
                    && (deepest.isEmpty() || point.startsWith(deepest.get().point()))) {
                deepest = Optional.of(new Mount(point, fields[2], List.of(fields[3].split(","))));
            }
        }
        return deepest;
    }
}
