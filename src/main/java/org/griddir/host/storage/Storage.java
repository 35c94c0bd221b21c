package org.griddir.host.storage;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Failure;
import org.griddir.os.Mounts;
import org.griddir.os.UnixUser;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.daemon.StorageKey;

/** Creates the folders that daemons lack. What exists is never changed: not its owner, its mode or its content. */
public final class Storage {
    private final Configuration configuration;
    private final Mounts mounts;
    private final FolderMaker maker;
    private final Reporter reporter;

    public Storage(Settings settings, Configuration configuration, Mounts mounts, Reporter reporter) {
        this.configuration = configuration;
        this.mounts = mounts;
        this.maker = new FolderMaker(settings);
        this.reporter = reporter;
    }

    public List<Folder> foldersOf(Daemon daemon, UnixUser owner) {
        return daemon.storage().stream()
                .flatMap(key -> foldersOf(key, owner).stream())
                .distinct()
                .toList();
    }

    /** Returns the arguments that keep the daemon off disks that are not mounted, where it needs any. */
    public List<String> prepare(Daemon daemon, UnixUser owner) {
        List<String> arguments = new ArrayList<>();
        for (StorageKey key : daemon.storage()) {
            List<String> obstacles = new ArrayList<>();
            for (Folder folder : foldersOf(key, owner)) {
                provide(folder).ifPresent(obstacles::add);
            }
            if (obstacles.size() > spareFolders(key, owner)) {
                throw Failure.wrong(String.join("\n", obstacles) + toleranceHint(key, owner));
            }
            arguments.addAll(argumentsAvoidingUnmounted(daemon, key, owner));
            for (String obstacle : obstacles) {
                reporter.note("The " + daemon.name() + " starts without a folder: " + obstacle);
            }
        }
        return arguments;
    }

    /** Makes the folder if it is missing, and returns why its owner cannot use it, if that is so. */
    public Optional<String> provide(Folder folder) {
        Optional<String> obstacle = unmounted(folder);
        if (obstacle.isEmpty() && !folder.exists()) {
            obstacle = maker.make(folder);
        }
        return obstacle.isPresent() ? obstacle : folder.whyUnusable();
    }

    /** What {@link #provide} would run into. It makes nothing. */
    public Optional<String> obstacleTo(Folder folder) {
        Optional<String> unmounted = unmounted(folder);
        if (unmounted.isPresent()) {
            return unmounted;
        }
        return folder.exists() ? folder.whyUnusable() : maker.obstacleTo(folder);
    }

    public Optional<String> unmounted(Folder folder) {
        return mounts.missingAbove(folder.path())
                .map(point ->
                        folder.path() + " belongs on " + point + ", which is in fstab but not mounted. Mount it.");
    }

    // Hadoop creates what is missing wherever it may, and would then fill the disk beneath the mount point.
    private List<String> argumentsAvoidingUnmounted(Daemon daemon, StorageKey key, UnixUser owner) {
        List<Folder> exposed = foldersOf(key, owner).stream()
                .filter(folder -> unmounted(folder).isPresent() && owner.passes("-w", folder.nearestExisting()))
                .toList();
        if (exposed.isEmpty()) {
            return List.of();
        }
        Optional<List<String>> arguments = Optional.empty();
        if (key.toleranceKey().isPresent()) {
            String rest = locations(key, owner).stream()
                    .filter(location ->
                            exposed.stream().noneMatch(folder -> location.path().equals(Optional.of(folder.path()))))
                    .map(StorageKey.Location::text)
                    .collect(joining(","));
            Map<String, String> keys = new LinkedHashMap<>();
            keys.put(key.key(configuration.version()), rest);
            keys.put(key.toleranceKey().get(), Integer.toString(spareFolders(key, owner) - exposed.size()));
            arguments = daemon.launcher().argumentsSetting(keys, configuration.version());
        }
        if (arguments.isEmpty()) {
            Folder first = exposed.get(0);
            throw Failure.wrong(unmounted(first).orElseThrow() + " To start without it, keep " + owner.name()
                    + " from writing in " + first.nearestExisting() + ", or Hadoop would use the disk beneath.");
        }
        return arguments.get();
    }

    /** How many of the key's folders the daemon can do without. */
    private int spareFolders(StorageKey key, UnixUser owner) {
        int allButOne = Math.max(0, locations(key, owner).size() - 1);
        if (key.toleranceKey().isEmpty()) {
            return key.spansDisks() ? allButOne : 0;
        }
        long tolerated = configuration.number(key.toleranceKey().get()).orElse(0L);
        return tolerated == -1 ? allButOne : (int) Math.max(0, Math.min(allButOne, tolerated));
    }

    private String toleranceHint(StorageKey key, UnixUser owner) {
        if (key.toleranceKey().isEmpty() || locations(key, owner).size() < 2) {
            return "";
        }
        return "\nIt may do without only as many folders as "
                + key.toleranceKey().get() + " says.";
    }

    private List<Folder> foldersOf(StorageKey key, UnixUser owner) {
        String stated = configuration.text(key.modeKey()).orElse("");
        int mode = stated.matches("0?7[0-7]{2}") ? Integer.parseInt(stated, 8) : key.mode();
        return StorageKey.pathsOf(locations(key, owner)).stream()
                .map(path -> Folder.of(path, owner, mode))
                .toList();
    }

    private List<StorageKey.Location> locations(StorageKey key, UnixUser owner) {
        return key.locationsIn(configuration.readBy(owner.name()));
    }
}
