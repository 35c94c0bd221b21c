package org.griddir.daemon;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.os.ProcFiles;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.os.UnixUser;
import org.griddir.spi.daemon.Daemon;

/** The JVM of a daemon. Its handle knows when it started, so no later process with the same pid is taken for it. */
record DaemonProcess(ProcessHandle handle, UnixUser owner) {
    private static final Duration GRACE = Duration.ofSeconds(30);

    long pid() {
        return handle.pid();
    }

    boolean isAlive() {
        return handle.isAlive() && !ProcFiles.isZombie(pid());
    }

    Duration processorTime() {
        return handle.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    boolean startedAfter(Instant time) {
        Optional<Instant> start = handle.info().startInstant();
        return start.isPresent()
                && start.get().plus(ProcFiles.bootTimeFraction()).isAfter(time);
    }

    /** Those that follow the daemon's class. */
    List<String> arguments(Daemon daemon) {
        return ProcFiles.commandLine(pid()).stream()
                .dropWhile(word -> !daemon.mainClasses().contains(word))
                .skip(1)
                .toList();
    }

    /** From the environment with which it started. */
    Optional<String> variable(String name) {
        ProgramResult environment = owner.run("cat", ProcFiles.folderOf(pid()) + "/environ");
        return ProcFiles.split(environment.output()).stream()
                .filter(variable -> variable.startsWith(name + "="))
                .map(variable -> variable.substring(name.length() + 1))
                .findFirst();
    }

    /** Its own, and those of a child with the same command line, which is how jsvc runs a daemon. */
    SortedSet<Integer> listeningPorts() {
        List<String> commandLine = ProcFiles.commandLine(pid());
        List<String> find = new ArrayList<>(List.of("find"));
        Stream.concat(Stream.of(handle), handle.children())
                .map(ProcessHandle::pid)
                .filter(pid -> pid == pid() || ProcFiles.commandLine(pid).equals(commandLine))
                .forEach(pid -> find.add(ProcFiles.folderOf(pid) + "/fd"));
        find.addAll(List.of("-lname", "socket:*", "-printf", "%l\\n"));
        Set<String> inodes = owner.program(find, Map.of())
                .run()
                .output()
                .lines()
                .filter(link -> link.startsWith("socket:"))
                .map(link -> link.replaceAll("\\D", ""))
                .collect(Collectors.toSet());
        return ProcFiles.listeningPorts(pid(), inodes);
    }

    /** Asks it to end, and returns whether it did so in time. */
    boolean terminate() {
        handle.destroy();
        return ends();
    }

    boolean kill() {
        handle.destroyForcibly();
        return ends();
    }

    private boolean ends() {
        Stopwatch waiting = new Stopwatch();
        while (isAlive() && !waiting.isPast(GRACE)) {
            Stopwatch.pause();
        }
        return !isAlive();
    }
}
