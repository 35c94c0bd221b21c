package org.griddir.daemon;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.hadoop.Signs;
import org.griddir.os.ProcFiles;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.spi.daemon.Daemon;

/** What a daemon has written since a given time. Its user reads it, so a link among the logs gives nothing away. */
record Logs(Daemon daemon, UnixUser user, Optional<Path> folder, Instant since) {
    /** The end of each log, after a line break. */
    String ending() {
        return files().stream()
                .flatMap(file -> Stream.of(tailOf(file).ending())
                        .filter(ending -> !ending.isEmpty())
                        .map(ending -> "\n" + file + " ends:" + ending))
                .collect(joining());
    }

    boolean showRefusal() {
        return !daemon.role().isMaster()
                && files().stream()
                        .anyMatch(file -> Signs.showRefusal(tailOf(file).output()));
    }

    private ProgramResult tailOf(String file) {
        return user.run("tail", "-c", "65536", "--", file);
    }

    private List<String> files() {
        return folder.stream()
                .map(dir -> user.run(
                        "find",
                        dir + "/",
                        "-maxdepth",
                        "1",
                        "-type",
                        "f",
                        "-newermt",
                        "@" + (since.getEpochSecond() - 1),
                        "-print0"))
                .flatMap(found -> ProcFiles.split(found.output()).stream())
                .filter(file -> file.matches("/\\P{Cc}*-" + daemon.name() + "-[^/\\p{Cc}]*\\.(log|out)"))
                .sorted()
                .toList();
    }
}
