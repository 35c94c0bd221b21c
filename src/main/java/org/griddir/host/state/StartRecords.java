package org.griddir.host.state;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.griddir.model.Bytes;
import org.griddir.resolve.LoadedConfig;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.InstalledRelease;
import org.griddir.spi.host.StateFile;
import org.griddir.spi.host.StateFolder;

/** For each daemon, whom it was started as and which settings it has loaded. */
public final class StartRecords {
    private static final String UID = "uid";
    private static final String WRITTEN = "written";
    private static final String RELEASE = "release";
    private static final String INSTALL = "install";
    private static final String VALUE = "read.";
    private static final String PART = "part.";

    /**
     * One daemon's record.
     *
     * @param loaded what the daemon read as it started, with what it has reloaded since, as digests
     * @param written empty for a record in format 1
     * @param release empty if something else started the daemon, or the first release of griddir did
     */
    public record Start(
            String uid, LoadedConfig loaded, Optional<Instant> written, Optional<InstalledRelease> release) {}

    private record Parsed(Bytes content, Optional<Start> start) {}

    private final StateFolder state;

    // One run asks for a record several times, and it holds a line for each setting.
    private final Map<Daemon, Parsed> lastParsed = new ConcurrentHashMap<>();

    public StartRecords(StateFolder state) {
        this.state = state;
    }

    public StateFolder state() {
        return state;
    }

    /** True for a damaged record too. */
    public boolean exists(Daemon daemon) {
        return state.file(daemon.name()).exists();
    }

    /** Empty if the record is missing or damaged. */
    public Optional<Start> read(Daemon daemon) {
        Bytes content = state.file(daemon.name()).content();
        Parsed parsed = lastParsed.get(daemon);
        if (parsed == null || !parsed.content().equals(content)) {
            parsed = new Parsed(content, StateFile.valuesIn(content).flatMap(StartRecords::startIn));
            lastParsed.put(daemon, parsed);
        }
        if (parsed.start().isEmpty()) {
            state.refuseAnotherUsers();
        }
        return parsed.start();
    }

    private static Optional<Start> startIn(SortedMap<String, String> saved) {
        String uid = saved.get(UID);
        if (uid == null) {
            return Optional.empty();
        }
        LoadedConfig loaded = new LoadedConfig(
                under(VALUE, saved), new TreeSet<>(under(PART, saved).keySet()));
        String millis = saved.getOrDefault(WRITTEN, "");
        Optional<Instant> written = Optional.empty();
        if (millis.matches("\\d{1,18}")) {
            written = Optional.of(Instant.ofEpochMilli(Long.parseLong(millis)));
        }
        Optional<InstalledRelease> release = Optional.empty();
        if (saved.containsKey(INSTALL)) {
            release = Optional.of(new InstalledRelease(saved.getOrDefault(RELEASE, ""), Path.of(saved.get(INSTALL))));
        }
        return Optional.of(new Start(uid, loaded, written, release));
    }

    /** If it fails, the daemon is left with no record, since the old one would tell of other settings. */
    public void write(Daemon daemon, String uid, LoadedConfig loaded, Optional<InstalledRelease> release)
            throws IOException {
        SortedMap<String, String> saved = new TreeMap<>();
        saved.put(UID, uid);
        saved.put(WRITTEN, Long.toString(System.currentTimeMillis()));
        if (release.isPresent()) {
            saved.put(RELEASE, release.get().version());
            saved.put(INSTALL, release.get().dir().toString());
        }
        loaded.values().forEach((name, digest) -> saved.put(VALUE + name, digest));
        loaded.parts().forEach(part -> saved.put(PART + part, ""));
        StateFile file = state.file(daemon.name());
        try {
            file.write(saved);
        } catch (IOException e) {
            file.delete();
            throw e;
        }
    }

    static SortedMap<String, String> under(String prefix, SortedMap<String, String> saved) {
        SortedMap<String, String> found = new TreeMap<>();
        for (Map.Entry<String, String> entry : saved.entrySet()) {
            if (entry.getKey().startsWith(prefix)) {
                found.put(entry.getKey().substring(prefix.length()), entry.getValue());
            }
        }
        return found;
    }
}
