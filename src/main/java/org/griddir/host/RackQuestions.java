package org.griddir.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.spi.daemon.RackMarks;

/**
 * The watch's side of its talk with the topology script. A master keeps a host's rack for good, so the script, asked
 * about a host that the map lacks, leaves a mark in its user's pid dir and waits for a newer look at the directory.
 * Nothing that a daemon's user wrote is read but the time of that folder.
 */
record RackQuestions(Path pidRoot) {
    /** It changes with each new question. */
    List<FileTime> askedAt() {
        try (Stream<Path> users = Files.list(pidRoot)) {
            List<FileTime> times = new ArrayList<>();
            for (Path marks :
                    users.sorted().map(user -> user.resolve(RackMarks.FOLDER)).toList()) {
                if (Files.exists(marks, LinkOption.NOFOLLOW_LINKS)) {
                    times.add(Files.getLastModifiedTime(marks, LinkOption.NOFOLLOW_LINKS));
                }
            }
            return times;
        } catch (IOException noDaemonHasRun) {
            return List.of();
        }
    }

    /** Says that the map holds all that the directory had at that time. */
    void answerUpTo(Instant time) {
        write(RackMarks.LAST_POLL, "", time);
    }

    /** Tells the script that there is someone to wait for. */
    void announceWatch() {
        write(RackMarks.WATCH_PID, ProcessHandle.current().pid() + "\n", Instant.now());
    }

    private void write(String name, String text, Instant time) {
        if (!Files.isDirectory(pidRoot)) {
            return;
        }
        try {
            Path next = Files.writeString(pidRoot.resolve(name + ".next"), text);
            Files.setPosixFilePermissions(next, PosixFilePermissions.fromString("rw-r--r--"));
            Files.setLastModifiedTime(next, FileTime.from(time));
            Files.move(next, pidRoot.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failure.cannot("write in " + pidRoot, e);
        }
    }
}
