package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.griddir.hadoop.StorageLayout;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Guard;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.settings.Settings;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;
import org.griddir.spi.daemon.Reporter;
import org.griddir.spi.daemon.StorageKey;

/** The HDFS storage dirs that this host's daemons have had, measured against those that they have now. */
public final class UsedStorage {
    private static final String FILE = "storage";

    private final Settings settings;
    private final HostConfig config;
    private final Reporter progress;
    private final RunState state;
    private final SeenNameNodes nameNodes;
    private final List<UsedDir> current = new ArrayList<>();
    private final List<UsedDir> left = new ArrayList<>();

    /**
     * Reads the record, and writes nothing until {@link #save}.
     *
     * @param lastRendered what the conf dir was written from, which fills a record that is missing or behind
     */
    public UsedStorage(Settings settings, HostConfig config, Optional<HostConfig> lastRendered, Reporter progress) {
        this.settings = settings;
        this.config = config;
        this.progress = progress;
        this.state = new RunState(settings.stateDir());
        this.nameNodes = new SeenNameNodes(state, config, lastRendered);
        List<UsedDir> earlier = readEarlier(lastRendered);
        boolean isFormatting = FormatIntent.isRecordedIn(state);
        for (UsedDir dir : dirsOf(config)) {
            boolean used = earlier.stream().anyMatch(old -> old.used() && old.isSameAs(dir));
            current.add(used || (!isFormatting && dir.holdsData()) ? dir.asUsed() : dir);
        }
        for (UsedDir old : earlier) {
            if (current.stream().noneMatch(old::isSameAs) && left.stream().noneMatch(old::isSameAs)) {
                left.add(old);
            }
        }
    }

    public static boolean isRecorded(Settings settings) {
        return new RunState(settings.stateDir()).file(FILE).exists();
    }

    /** Asks whether later revisions were allowed to drop the dirs that have left with data, if there are any. */
    public void checkAllowances(GridHistory history) {
        Grid grid = config.grid();
        for (UsedDir dir : List.copyOf(left)) {
            long upTo =
                    dir.grid().equalsIgnoreCase(grid.name()) ? grid.revision().orElse(0L) : Long.MAX_VALUE;
            if (dir.dropAllowed() || dir.revision() >= upTo || !isDroppedWithData(dir)) {
                continue;
            }
            try {
                List<AllowedDrop> drops = history.allowedDrops(dir.grid(), dir.revision(), upTo);
                if (drops.stream().anyMatch(drop -> dir.isCoveredBy(drop, config.host()))) {
                    left.set(left.indexOf(dir), dir.withDropAllowed());
                }
            } catch (Failure failure) {
                progress.note("Cannot ask whether dropping " + dir.path() + " was allowed: " + failure.getMessage());
                return;
            }
        }
    }

    /** A failure is only noted, because a full disk must not keep a host down. */
    public void save() {
        SortedMap<String, String> values = new TreeMap<>();
        for (UsedDir dir : all()) {
            values.put(dir.toEntry().getKey(), dir.toEntry().getValue());
        }
        StateFile file = state.file(FILE);
        try {
            if (!file.read().equals(Optional.of(values))) {
                RunState.makeFolder(settings.stateDir());
                file.write(values);
            }
            nameNodes.save();
        } catch (IOException e) {
            progress.note(
                    "warning: " + Failure.cannot("record the storage dirs", e).getMessage());
        } catch (Failure failure) {
            progress.note("warning: " + failure.getMessage());
        }
    }

    /** Why the daemon must not start without {@code --allow}, if that is so. */
    public Optional<String> refusalOf(Daemon daemon) {
        String dropped = left.stream()
                .filter(dir -> dir.daemon() == daemon && isDroppedWithData(dir))
                .map(dir -> dir.path().toString())
                .collect(joining(", "));
        if (dropped.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("its settings no longer list " + dropped + ", where it still has data. Restore the setting,"
                + " or move the data to the new dirs. To start without that data, add "
                + Guard.STORAGE_DROPPED.flag() + ".");
    }

    /** The dirs that the daemon has and has had. */
    List<UsedDir> of(Daemon daemon) {
        return all().stream().filter(dir -> dir.daemon() == daemon).toList();
    }

    /** The hosts that kept the name dirs when this one last did not. */
    Set<String> earlierNameNodes() {
        return nameNodes.hosts();
    }

    void recordUse(Daemon daemon) {
        current.replaceAll(dir -> dir.daemon() == daemon ? dir.asUsed() : dir);
        save();
    }

    /** The daemon starts without the dirs that have left, so later boots need no {@code --allow}. */
    void recordStart(Daemon daemon) {
        left.replaceAll(dir -> dir.daemon() == daemon && isDroppedWithData(dir) ? dir.withDropAllowed() : dir);
        recordUse(daemon);
    }

    private boolean isDroppedWithData(UsedDir dir) {
        return !dir.dropAllowed() && config.daemons().contains(dir.daemon()) && dir.holdsData();
    }

    private List<UsedDir> all() {
        List<UsedDir> all = new ArrayList<>(left);
        all.addAll(current);
        return all;
    }

    private List<UsedDir> readEarlier(Optional<HostConfig> lastRendered) {
        List<UsedDir> earlier = new ArrayList<>();
        StateFile file = state.file(FILE);
        Optional<SortedMap<String, String>> saved = file.read();
        if (saved.isPresent()) {
            saved.get().forEach((key, value) -> UsedDir.parse(key, value).ifPresent(earlier::add));
            lastRendered.ifPresent(rendered -> earlier.addAll(dirsOf(rendered)));
            return earlier;
        }
        if (file.exists()) {
            progress.note(
                    "warning: " + file.path() + " is damaged. Only the storage dirs of the last conf dir are guarded.");
        }
        for (UsedDir dir : lastRendered.map(this::dirsOf).orElse(List.of())) {
            earlier.add(state.hasRecordOf(dir.daemon()) ? dir.asUsed() : dir);
        }
        earlier.addAll(dirsOfLastDataNode());
        return earlier;
    }

    // The conf dir may have changed since the DataNode started.
    private List<UsedDir> dirsOfLastDataNode() {
        List<UsedDir> dirs = new ArrayList<>();
        Optional<RunState.Start> start = state.startOf(HdfsDaemons.DATA_NODE);
        if (start.isPresent()) {
            String list = String.join(",", start.get().held().parts());
            for (Path path : pathsOf(StorageKey.locations(list, config.version()))) {
                dirs.add(new UsedDir(HdfsDaemons.DATA_NODE, path, config.grid().name(), 0, true, false));
            }
        }
        return dirs;
    }

    private List<UsedDir> dirsOf(HostConfig of) {
        List<UsedDir> dirs = new ArrayList<>();
        for (Daemon daemon : of.daemons()) {
            for (Path path : lastingDirsOf(daemon, of, settings)) {
                dirs.add(new UsedDir(
                        daemon, path, of.grid().name(), of.grid().revision().orElse(0L), false, false));
            }
        }
        return dirs;
    }

    static List<Path> lastingDirsOf(Daemon daemon, HostConfig config, Settings settings) {
        LocalKeys keys = new LocalKeys(config.configuration());
        String user = new Accounts(settings).nameFor(daemon);
        return daemon.storage().stream()
                .filter(StorageLayout.LASTING::contains)
                .flatMap(key -> pathsOf(keys.locations(key, user)).stream())
                .distinct()
                .toList();
    }

    private static List<Path> pathsOf(List<StorageKey.Location> locations) {
        return locations.stream().flatMap(location -> location.path().stream()).toList();
    }
}
