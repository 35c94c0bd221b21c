package org.griddir.daemon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.griddir.hadoop.StartArguments;
import org.griddir.os.ProcFiles;
import org.griddir.os.Stopwatch;
import org.griddir.os.UnixUser;
import org.griddir.spi.daemon.Daemon;

/**
 * Finds the daemons that run from one conf dir, whatever started them. Pid files play no part: they outlive their
 * processes, and the daemon's user can write anything into them.
 */
final class Processes {
    private static final Pattern JVM = Pattern.compile("(.*/)?(java|jsvc[.\\w]*)");
    private static final Duration LAUNCH_PATIENCE = Duration.ofMinutes(5);

    private final Path confDir;

    Processes(Path confDir) {
        this.confDir = confDir;
    }

    /** The processes whose owner, command line and conf dir are the daemon's. */
    List<DaemonProcess> find(Daemon daemon, Predicate<String> isOwnersUid) {
        return find(daemon, false, isOwnersUid);
    }

    /** Whether the daemon's class is formatting with this conf dir, or a script is about to start it. */
    boolean isFormatting(Daemon daemon, Predicate<String> isOwnersUid) {
        return isLaunching(daemon, isOwnersUid)
                || !find(daemon, true, isOwnersUid).isEmpty();
    }

    private List<DaemonProcess> find(Daemon daemon, boolean formatting, Predicate<String> isOwnersUid) {
        Map<Long, DaemonProcess> found = new TreeMap<>();
        Map<Long, Long> parents = new HashMap<>();
        ProcessHandle.allProcesses().forEach(handle -> {
            List<String> commandLine = ProcFiles.commandLine(handle.pid());
            if (runs(daemon, commandLine) && commandLine.stream().anyMatch(StartArguments::formats) == formatting) {
                statusIfOwned(handle, isOwnersUid).ifPresent(status -> {
                    DaemonProcess process = new DaemonProcess(handle, UnixUser.of(status));
                    if (readsConfDir(process, commandLine)) {
                        found.put(handle.pid(), process);
                        parents.put(handle.pid(), status.parent());
                    }
                });
            }
        });
        // A daemon's child looks just like it until it starts its own program.
        return found.values().stream()
                .filter(process -> !found.containsKey(parents.get(process.pid())))
                .toList();
    }

    /** Like {@link #find}, but first lets a script that is starting the daemon get as far as its JVM. */
    List<DaemonProcess> findOnceLaunched(Daemon daemon, Predicate<String> isOwnersUid) {
        Stopwatch waiting = new Stopwatch();
        while (true) {
            boolean launching = isLaunching(daemon, isOwnersUid);
            List<DaemonProcess> found = find(daemon, isOwnersUid);
            if (!found.isEmpty() || !launching || waiting.isPast(LAUNCH_PATIENCE)) {
                return found;
            }
            Stopwatch.pause();
        }
    }

    private boolean isLaunching(Daemon daemon, Predicate<String> isOwnersUid) {
        return ProcessHandle.allProcesses().anyMatch(handle -> {
            List<String> commandLine = ProcFiles.commandLine(handle.pid());
            return Collections.indexOfSubList(commandLine, List.of("--config", confDir.toString())) >= 0
                    && commandLine.contains(daemon.name())
                    && statusIfOwned(handle, isOwnersUid).isPresent();
        });
    }

    private static boolean runs(Daemon daemon, List<String> commandLine) {
        return !Collections.disjoint(commandLine, daemon.mainClasses())
                && JVM.matcher(commandLine.get(0)).matches();
    }

    // The processes of containers show here too, with paths that look like this host's.
    private static Optional<ProcFiles.Status> statusIfOwned(ProcessHandle handle, Predicate<String> isOwnersUid) {
        return ProcFiles.status(handle.pid())
                .filter(status -> isOwnersUid.test(status.uid()))
                .filter(status -> status.nesting() == ProcFiles.ownStatus().nesting());
    }

    /** Hadoop reads the first core-site.xml on its class path. Folders are compared as that process sees them. */
    private boolean readsConfDir(DaemonProcess process, List<String> commandLine) {
        UnixUser owner = process.owner();
        Path proc = ProcFiles.folderOf(process.pid());
        for (String entry : classPath(process, commandLine).split(":")) {
            if (entry.endsWith(".jar") || entry.endsWith("*")) {
                continue;
            }
            Path seen = Path.of(proc + (entry.startsWith("/") ? "/root" : "/cwd"), entry);
            if (owner.run("test", seen.toString(), "-ef", confDir.toString()).succeeded()) {
                return true;
            }
            if (owner.passes("-e", seen.resolve("core-site.xml"))) {
                return false;
            }
            if (Path.of(entry).normalize().equals(confDir)) {
                return !Files.exists(confDir);
            }
        }
        return false;
    }

    private static String classPath(DaemonProcess process, List<String> commandLine) {
        int flag = Math.max(commandLine.lastIndexOf("-classpath"), commandLine.lastIndexOf("-cp"));
        if (flag >= 0 && flag + 1 < commandLine.size()) {
            return commandLine.get(flag + 1);
        }
        return process.variable("CLASSPATH").orElse("");
    }
}
