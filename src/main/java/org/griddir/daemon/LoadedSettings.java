package org.griddir.daemon;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.resolve.DaemonInputs;
import org.griddir.resolve.LoadedConfig;
import org.griddir.service.hdfs.HdfsDaemons;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/** Tells which settings a running daemon has: from its record, or from its age if something else started it. */
record LoadedSettings(Path confDir, RunState state) {
    /** Set for each daemon that griddir starts, so that a lost record is not taken for one that was never made. */
    static final String STARTED_BY_GRIDDIR = "STARTED_BY_GRIDDIR";

    /** Held in place of settings that are unknown. No configuration has it, so only a restart removes it. */
    static final String UNKNOWN = "unknown, as the record of its settings is missing or damaged";

    LoadedConfig of(Daemon daemon, DaemonProcess process, HostConfig rendered) {
        Optional<LoadedConfig> recorded = state.startOf(daemon).map(RunState.Start::held);
        if (isStartedByGriddir(process)) {
            return recorded.orElseGet(() -> unknown(daemon));
        }
        if (lacksOwnRecord(daemon, process)) {
            return hasConfDirsSettings(process)
                    ? new DaemonInputs(daemon, rendered).loaded().digested()
                    : unknown(daemon);
        }
        // A record in format 1 may be that of an earlier process.
        if (recorded.isPresent() && state.recordTimeOf(daemon).isEmpty() && process.startedAfter(lastWritten())) {
            return new DaemonInputs(daemon, rendered).loaded().digested();
        }
        return recorded.orElseGet(() -> unknown(daemon));
    }

    static boolean isUnknown(LoadedConfig held) {
        return held.values().containsKey(UNKNOWN);
    }

    /** Whether something else started it, and griddir has not changed its conf dir since, except by adopting it. */
    boolean canBeAdopted(Daemon daemon, DaemonProcess process) {
        return lacksOwnRecord(daemon, process) && !isStartedByGriddir(process) && hasConfDirsSettings(process);
    }

    private static boolean isStartedByGriddir(DaemonProcess process) {
        return process.variable(STARTED_BY_GRIDDIR).isPresent();
    }

    /** For a process that something else started: a record that is older than it is that of an earlier process. */
    private boolean lacksOwnRecord(Daemon daemon, DaemonProcess process) {
        Optional<Instant> written = state.recordTimeOf(daemon);
        return !state.hasRecordOf(daemon) || (written.isPresent() && process.startedAfter(written.get()));
    }

    private boolean hasConfDirsSettings(DaemonProcess process) {
        return process.startedAfter(lastWritten()) || isUnchangedSinceAdoption();
    }

    // A DataNode may have any data dir, so every new list counts as dropping one and is never taken live.
    private static LoadedConfig unknown(Daemon daemon) {
        TreeSet<String> parts = new TreeSet<>();
        if (daemon == HdfsDaemons.DATA_NODE) {
            parts.add(UNKNOWN);
        }
        return new LoadedConfig(new TreeMap<>(Map.of(UNKNOWN, "")), parts);
    }

    // Adoption writes the new files and then renames the old conf dir, which sets the backup's ctime.
    private boolean isUnchangedSinceAdoption() {
        String prefix = confDir.getFileName() + ".before-griddir";
        try (DirectoryStream<Path> backups = Files.newDirectoryStream(
                confDir.resolveSibling("."),
                path -> path.getFileName().toString().startsWith(prefix))) {
            for (Path backup : backups) {
                FileTime renamed = (FileTime) Files.getAttribute(backup, "unix:ctime", LinkOption.NOFOLLOW_LINKS);
                if (!renamed.toInstant().isBefore(lastWritten())) {
                    return true;
                }
            }
            return false;
        } catch (IOException unreadable) {
            return false;
        }
    }

    private Instant lastWritten() {
        try {
            return Files.getLastModifiedTime(confDir.resolve("core-site.xml")).toInstant();
        } catch (IOException gone) {
            return Instant.MAX;
        }
    }
}
