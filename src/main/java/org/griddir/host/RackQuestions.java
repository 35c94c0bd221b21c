package org.griddir.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.model.Access;
import org.griddir.model.Failure;
import org.griddir.os.AtomicFile;
import org.griddir.spi.daemon.RackMarks;

/**
 * How the watch and the topology script signal each other. A master never asks for a host's rack twice. So when the map
 * lacks a host, the script leaves a mark in its user's pid dir and waits for the watch's next poll of the directory.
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
            new AtomicFile(pidRoot.resolve(name), Access.of(0644))
                    .modifiedAt(time)
                    .write(text);
        } catch (IOException e) {
            throw Failure.cannot("write in " + pidRoot, e);
        }
    }
}
