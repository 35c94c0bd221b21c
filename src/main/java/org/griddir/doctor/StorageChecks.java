package org.griddir.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.griddir.daemon.DaemonEnvironment;
import org.griddir.model.Failure;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.model.ShellWords;
import org.griddir.service.hdfs.HdfsDaemons;

/** Whether a daemon's folders are its own, have room, and lie on fit file systems. */
record StorageChecks(DaemonEnvironment daemon, Path proc, Problems problems) {
    private static final long LITTLE_ROOM = 1L << 30;
    private static final int FULL_PERCENT = 90;

    private record Mount(Path point, String type, List<String> options) {}

    void run() {
        for (DaemonEnvironment.Dir dir : daemon.dirs()) {
            Place place = Place.of(dir.path().toString());
            dir.obstacle().ifPresent(obstacle -> problems.error("storage", place, obstacle));
            try {
                if (dir.obstacle().isEmpty()) {
                    if (Files.exists(dir.path())) {
                        access(dir, place);
                    }
                    room(dir.nearestExisting(), place);
                    mountOf(dir.nearestExisting().toRealPath()).ifPresent(mount -> fileSystem(mount, place));
                }
            } catch (IOException e) {
                problems.error("storage", place, Failure.cannot("look at it", e).getMessage() + ". Check the disk.");
            }
        }
    }

    private void access(DaemonEnvironment.Dir dir, Place place) throws IOException {
        int mode = (int) Files.getAttribute(dir.path(), "unix:mode") & 0777;
        if ((int) Files.getAttribute(dir.path(), "unix:uid") != daemon.uid()) {
            problems.error(
                    "storage-owner",
                    place,
                    "it belongs to " + Files.getOwner(dir.path()).getName() + ", so the "
                            + daemon.daemon().name()
                            + " cannot set its mode. If it is meant for that daemon: chown -R " + daemon.userName()
                            + " " + ShellWords.quote(place.source()));
        } else if ((mode & ~dir.expectedMode()) != 0) {
            problems.warning(
                    "storage-mode",
                    place,
                    "its mode %o lets other users at Hadoop's data. Run: chmod %o %s"
                            .formatted(mode, dir.expectedMode(), ShellWords.quote(place.source())));
        }
    }

    // A NodeManager gives up a disk at 90%.
    private void room(Path existing, Place place) {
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

    private void fileSystem(Mount mount, Place place) {
        // A second name dir on NFS is the usual backup of a NameNode.
        if (daemon.daemon().role().isMaster()) {
            return;
        }
        if (mount.type().matches("nfs4?|cifs|smb3")) {
            problems.warning(
                    "storage-nfs",
                    place,
                    "it is on " + mount.type()
                            + ", which is slow, and whose outage hangs every host at once. Use a local disk.");
        } else if (daemon.daemon() == HdfsDaemons.DATA_NODE && !mount.options().contains("noatime")) {
            problems.warning(
                    "storage-atime",
                    Place.of(mount.point().toString()),
                    "reading a block there can cost a write. Add noatime to its options in /etc/fstab, and remount it.");
        }
    }

    private Optional<Mount> mountOf(Path real) throws IOException {
        return new String(Files.readAllBytes(proc.resolve("self/mounts")), UTF_8)
                .lines()
                .map(line -> line.split(" "))
                .map(fields ->
                        new Mount(Path.of(fields[1].replace("\\040", " ")), fields[2], List.of(fields[3].split(","))))
                .filter(mount -> real.startsWith(mount.point()))
                .reduce((first, later) -> later.point().startsWith(first.point()) ? later : first);
    }
}
