package org.griddir.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.model.Failure;
import org.griddir.os.ProcFiles;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.resolve.LoadedConfig;
import org.griddir.spi.daemon.Daemon;

/** What griddir remembers between runs, in {@code STATE-DIR/daemons}. It is changed only under the {@link HostLock}. */
final class RunState {
    private static final String UID = "uid";
    private static final String WRITTEN = "written";
    private static final String READ = "read.";
    private static final String PART = "part.";

    /** What remains to be done once. Each is an empty file, so that it is either owed or not. */
    enum Chore {
        MAKE_ZNODE,
        ACTIVATE_NAMENODE,
        MAKE_FOLDERS,
        ACTIVATE_RESOURCEMANAGER
    }

    /** @param held what the daemon read as it started, with what it has taken since, as digests */
    record Start(String uid, LoadedConfig held) {}

    private final Path folder;

    RunState(Path stateDir) {
        this.folder = folderIn(stateDir);
    }

    static Path folderIn(Path stateDir) {
        return stateDir.resolve("daemons");
    }

    static Path makeFolder(Path stateDir) {
        Path folder = folderIn(stateDir);
        ProgramResult made = UnixUser.self().run("mkdir", "-p", "-m", "700", "--", folder.toString());
        if (!made.succeeded()) {
            throw Failure.wrong("cannot create the state dir. Name another in state-dir." + made.ending());
        }
        return folder;
    }

    /** Another user's daemons cannot be seen, and would be reported as stopped. */
    void refuseAnotherUsers() {
        String self = ProcFiles.ownStatus().uid();
        String owner;
        try {
            owner = String.valueOf(Files.getAttribute(folder, "unix:uid"));
        } catch (IOException missing) {
            return;
        }
        if (!self.equals("0") && !self.equals(owner)) {
            throw Failure.wrong(folder + " belongs to the user with id " + owner + ". Run griddir as that user.");
        }
    }

    StateFile file(String name) {
        return new StateFile(folder, name);
    }

    /** True for a damaged record too. */
    boolean hasRecordOf(Daemon daemon) {
        return file(daemon.name()).exists();
    }

    /** Empty if the record is missing or damaged. */
    Optional<Start> startOf(Daemon daemon) {
        SortedMap<String, String> saved = file(daemon.name()).read().orElseGet(TreeMap::new);
        String uid = saved.get(UID);
        if (uid == null) {
            refuseAnotherUsers();
            return Optional.empty();
        }
        LoadedConfig held = new LoadedConfig(
                under(READ, saved), new TreeSet<>(under(PART, saved).keySet()));
        return Optional.of(new Start(uid, held));
    }

    /** When the daemon's record was written; empty for format 1, which does not say. */
    Optional<Instant> recordTimeOf(Daemon daemon) {
        String millis = file(daemon.name()).read().orElseGet(TreeMap::new).getOrDefault(WRITTEN, "");
        return millis.matches("\\d{1,18}")
                ? Optional.of(Instant.ofEpochMilli(Long.parseLong(millis)))
                : Optional.empty();
    }

    /** If it fails, the daemon is left with no record, since the old one would tell of other settings. */
    void save(Daemon daemon, Start start) throws IOException {
        SortedMap<String, String> saved = new TreeMap<>();
        saved.put(UID, start.uid());
        saved.put(WRITTEN, Long.toString(System.currentTimeMillis()));
        start.held().values().forEach((name, digest) -> saved.put(READ + name, digest));
        start.held().parts().forEach(part -> saved.put(PART + part, ""));
        StateFile file = file(daemon.name());
        try {
            file.write(saved);
        } catch (IOException e) {
            file.delete();
            throw e;
        }
    }

    boolean owes(Chore chore) {
        return Files.exists(markOf(chore));
    }

    void owe(Chore chore) {
        try {
            Files.write(markOf(chore), new byte[0], StandardOpenOption.CREATE, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw Failure.cannot("write " + markOf(chore), e);
        }
    }

    void settle(Chore chore) {
        try {
            Files.deleteIfExists(markOf(chore));
        } catch (IOException e) {
            throw Failure.cannot("remove " + markOf(chore), e);
        }
    }

    private static SortedMap<String, String> under(String prefix, SortedMap<String, String> saved) {
        SortedMap<String, String> found = new TreeMap<>();
        saved.forEach((name, value) -> {
            if (name.startsWith(prefix)) {
                found.put(name.substring(prefix.length()), value);
            }
        });
        return found;
    }

    private Path markOf(Chore chore) {
        return folder.resolve("owed-" + chore.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
}
