package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.model.HadoopVersion;
import org.griddir.os.Mounts;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.render.RunLayout;
import org.griddir.service.hdfs.HdfsStorage;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.daemon.StorageKey;

/** Creates the folders that daemons lack. What exists is never changed: not its owner, its mode or its content. */
final class Storage {
    private final Settings settings;
    private final LocalKeys keys;
    private final Mounts mounts;
    private final StorageRoots roots;
    private final Reporter progress;

    Storage(Settings settings, LocalKeys keys, Mounts mounts, Reporter progress) {
        this.settings = settings;
        this.keys = keys;
        this.mounts = mounts;
        this.roots = new StorageRoots(settings);
        this.progress = progress;
    }

    static Storage of(Settings settings, HostConfig config, Reporter progress) {
        return new Storage(
                settings, new LocalKeys(config.configuration()), new Mounts(Path.of("/etc/fstab")), progress);
    }

    List<Folder> foldersOf(Daemon daemon, UnixUser owner) {
        return daemon.storage().stream()
                .flatMap(key -> foldersOf(key, owner).stream())
                .distinct()
                .toList();
    }

    /** Returns the arguments that keep the daemon off disks that are not mounted, where it needs any. */
    List<String> prepare(Daemon daemon, UnixUser owner) {
        List<String> arguments = new ArrayList<>();
        for (StorageKey key : daemon.storage()) {
            List<String> obstacles = foldersOf(key, owner).stream()
                    .flatMap(folder -> provide(folder).stream())
                    .toList();
            if (obstacles.size() > keys.spare(key, owner)) {
                throw Failure.wrong(String.join("\n", obstacles) + toleranceHint(key, owner));
            }
            arguments.addAll(avoidingUnmounted(key, owner));
            obstacles.forEach(
                    obstacle -> progress.note("The " + daemon.name() + " starts without a folder: " + obstacle));
        }
        return arguments;
    }

    /** Makes the folder if it is missing, and returns why its owner cannot use it, if that is so. */
    Optional<String> provide(Folder folder) {
        return unmounted(folder)
                .or(() -> folder.exists() ? Optional.empty() : make(folder))
                .or(() -> unusable(folder));
    }

    /** What {@link #provide} would run into. It makes nothing. */
    Optional<String> obstacleTo(Folder folder) {
        boolean canBeMade = (settings.isRoot() && whyNotByRoot(folder).isEmpty())
                || folder.owner().passes("-w", folder.nearestExisting());
        return unmounted(folder)
                .or(() -> folder.exists()
                        ? unusable(folder)
                        : Optional.of(folder.path() + " is missing, and "
                                        + folder.owner().name() + " cannot create it."
                                        + (settings.isRoot()
                                                ? whyNotByRoot(folder).orElse("")
                                                : " Create it for that user."))
                                .filter(obstacle -> !canBeMade));
    }

    Optional<String> unmounted(Folder folder) {
        return mounts.missingAbove(folder.path())
                .map(point ->
                        folder.path() + " belongs on " + point + ", which is in fstab but not mounted. Mount it.");
    }

    private Optional<String> make(Folder folder) {
        Optional<Path> own = inOwnFolders(folder);
        Optional<String> bar = own.isPresent() ? Optional.empty() : whyNotByRoot(folder);
        ProgramResult made = settings.isRoot() && bar.isEmpty()
                ? new Folder(own.orElse(folder.path()), folder.owner(), folder.gid(), folder.mode()).makeAsRoot()
                : folder.makeAsOwner();
        return made.succeeded()
                ? Optional.empty()
                : Optional.of("cannot create " + folder.path() + " for "
                        + folder.owner().name() + "."
                        + bar.filter(reason -> settings.isRoot()).orElse("") + made.ending());
    }

    private Optional<String> whyNotByRoot(Folder folder) {
        return roots.cover(folder.path())
                ? folder.linkOnTheWay()
                        .map(link -> " Root creates nothing through the link " + link
                                + ": create it, or name the real path.")
                : Optional.of(" Root creates folders only under storage-roots: create it, or add it to that setting.");
    }

    /** A user's pid and log folders are not the directory's choice, and links that lead to the state dir are trusted. */
    private Optional<Path> inOwnFolders(Folder folder) {
        RunLayout layout = new RunLayout(settings.stateDir(), Optional.empty());
        return Stream.of(layout.pidRoot(), layout.logRoot())
                .filter(root -> root.resolve(folder.owner().name()).equals(folder.path()))
                .findFirst()
                .map(root -> Mounts.throughLinks(root).resolve(folder.owner().name()));
    }

    private static Optional<String> unusable(Folder folder) {
        String user = folder.owner().name();
        if (folder.isUsable()) {
            return Optional.empty();
        }
        return Optional.of(
                Files.isDirectory(folder.path())
                        ? user + " cannot write in " + folder.path()
                                + ", and griddir re-owns nothing. If it is meant for " + user
                                + ", give it to that user (chown -R) and let the user reach it."
                        : folder.path() + " is not a folder.");
    }

    // Hadoop creates what is missing wherever it may, and would then fill the disk beneath the mount point.
    private List<String> avoidingUnmounted(StorageKey key, UnixUser owner) {
        List<Folder> exposed = foldersOf(key, owner).stream()
                .filter(folder -> unmounted(folder).isPresent() && owner.passes("-w", folder.nearestExisting()))
                .toList();
        if (exposed.isEmpty()) {
            return List.of();
        }
        if (key.toleranceKey().isEmpty() || keys.version() == HadoopVersion.ONE) {
            throw Failure.wrong(unmounted(exposed.get(0)).orElseThrow() + " To start without it, keep " + owner.name()
                    + " from writing in " + exposed.get(0).nearestExisting()
                    + ", or Hadoop would use the disk beneath.");
        }
        String rest = keys.locations(key, owner).stream()
                .filter(location ->
                        exposed.stream().noneMatch(folder -> location.path().equals(Optional.of(folder.path()))))
                .map(StorageKey.Location::text)
                .collect(joining(","));
        return List.of(
                "-D" + key.key(keys.version()) + "=" + rest,
                "-D" + HdfsStorage.FAILED_VOLUMES + "=" + (keys.spare(key, owner) - exposed.size()));
    }

    private String toleranceHint(StorageKey key, UnixUser owner) {
        return key.toleranceKey().isPresent() && keys.locations(key, owner).size() > 1
                ? "\nIt may do without only as many folders as " + HdfsStorage.FAILED_VOLUMES + " says."
                : "";
    }

    private List<Folder> foldersOf(StorageKey key, UnixUser owner) {
        return keys.locations(key, owner).stream()
                .flatMap(location -> location.path().stream())
                .map(path -> Folder.of(path, owner, keys.mode(key)))
                .toList();
    }
}
