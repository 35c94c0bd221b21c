package org.griddir.host.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.griddir.config.ConfLayout;
import org.griddir.os.ProcFiles;
import org.griddir.os.UnixUser;
import org.griddir.spi.daemon.Daemon;

/**
 * Finds the daemons that run from one conf dir at one moment, whatever started them. Pid files play no part: they
 * outlive their processes, and the daemon's user can write anything into them.
 */
public final class ProcessFinder {
    private static final Pattern JVM = Pattern.compile("(.*/)?(java|jsvc[.\\w]*)");

    private final Path confDir;
    private final BiPredicate<Daemon, String> isOwnersUid;
    private final SortedMap<Long, List<String>> commandLines = ProcFiles.commandLines();

    public ProcessFinder(Path confDir, BiPredicate<Daemon, String> isOwnersUid) {
        this.confDir = confDir;
        this.isOwnersUid = isOwnersUid;
    }

    /** The processes whose owner, command line and conf dir are the daemon's. */
    public List<DaemonProcess> find(Daemon daemon) {
        return find(daemon, false);
    }

    /** Whether the daemon's class is formatting with this conf dir, or a script is about to start it. */
    public boolean isFormatting(Daemon daemon) {
        return isLaunching(daemon) || !find(daemon, true).isEmpty();
    }

    /** Whether a script is starting the daemon. */
    public boolean isLaunching(Daemon daemon) {
        for (Map.Entry<Long, List<String>> entry : commandLines.entrySet()) {
            List<String> words = entry.getValue();
            if (words.contains(daemon.name())
                    && Collections.indexOfSubList(words, List.of("--config", confDir.toString())) >= 0
                    && statusIfOwned(entry.getKey(), daemon).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private List<DaemonProcess> find(Daemon daemon, boolean formatting) {
        Map<Long, DaemonProcess> found = new TreeMap<>();
        Map<Long, Long> parents = new HashMap<>();
        for (Map.Entry<Long, List<String>> entry : commandLines.entrySet()) {
            long pid = entry.getKey();
            if (!runs(daemon, entry.getValue(), formatting)) {
                continue;
            }
            // The handle first, and the command line again after it, in case the pid has just been reused.
            Optional<ProcessHandle> handle = ProcessHandle.of(pid);
            Optional<ProcFiles.Status> status = statusIfOwned(pid, daemon);
            List<String> commandLine = ProcFiles.commandLine(pid);
            if (handle.isPresent() && status.isPresent() && runs(daemon, commandLine, formatting)) {
                DaemonProcess process = new DaemonProcess(handle.get(), UnixUser.of(status.get()));
                if (readsConfDir(daemon, process, commandLine)) {
                    found.put(pid, process);
                    parents.put(pid, status.get().parent());
                }
            }
        }
        // A daemon's child looks just like it until it starts its own program.
        return found.values().stream()
                .filter(process -> !found.containsKey(parents.get(process.pid())))
                .toList();
    }

    private static boolean runs(Daemon daemon, List<String> commandLine, boolean formatting) {
        return !Collections.disjoint(commandLine, daemon.mainClasses())
                && JVM.matcher(commandLine.get(0)).matches()
                && daemon.exitArguments().firstThatFormats(commandLine).isPresent() == formatting;
    }

    // The processes of containers show here too, with paths that look like this host's.
    private Optional<ProcFiles.Status> statusIfOwned(long pid, Daemon daemon) {
        Optional<ProcFiles.Status> status = ProcFiles.status(pid);
        if (status.isPresent()
                && status.get().nesting() == ProcFiles.ownStatus().nesting()
                && isOwnersUid.test(daemon, status.get().uid())) {
            return status;
        }
        return Optional.empty();
    }

    private boolean readsConfDir(Daemon daemon, DaemonProcess process, List<String> commandLine) {
        Optional<String> file = daemon.launcher().configArgument();
        if (file.isEmpty()) {
            return hasConfDirOnClassPath(process, commandLine);
        }
        for (String word : commandLine) {
            if (word.endsWith("/" + file.get()) && isConfDir(process, word.substring(0, word.lastIndexOf('/')))) {
                return true;
            }
        }
        return false;
    }

    /** Hadoop reads the first core-site.xml on its class path. */
    private boolean hasConfDirOnClassPath(DaemonProcess process, List<String> commandLine) {
        for (String entry : classPath(process, commandLine).split(":")) {
            if (entry.endsWith(".jar") || entry.endsWith("*")) {
                continue;
            }
            if (isConfDir(process, entry)) {
                return true;
            }
            if (process.owner().sees(asSeenBy(process, entry).resolve(ConfLayout.CORE_SITE))) {
                return false;
            }
        }
        return false;
    }

    /** A conf dir that has been deleted is known by its path alone. */
    private boolean isConfDir(DaemonProcess process, String folder) {
        if (Files.exists(confDir)) {
            Path seen = asSeenBy(process, folder);
            if (process.owner().isSameFile(seen, confDir)) {
                return true;
            }
            Optional<Path> former = ReplacedLink.readBy(process, confDir);
            return former.isPresent() && process.owner().isSameFile(seen, former.get());
        }
        return Path.of(folder).normalize().equals(confDir)
                && !process.owner().sees(asSeenBy(process, folder).resolve(ConfLayout.CORE_SITE));
    }

    private static Path asSeenBy(DaemonProcess process, String path) {
        return Path.of(ProcFiles.folderOf(process.pid()) + (path.startsWith("/") ? "/root" : "/cwd"), path);
    }

    private static String classPath(DaemonProcess process, List<String> commandLine) {
        int flag = Math.max(commandLine.lastIndexOf("-classpath"), commandLine.lastIndexOf("-cp"));
        if (flag >= 0 && flag + 1 < commandLine.size()) {
            return commandLine.get(flag + 1);
        }
        return process.variable("CLASSPATH").orElse("");
    }
}
