package org.griddir.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.griddir.model.Failure;

/** What anyone may read of a process in /proc. A process that has ended has nothing there, which is no error. */
public final class ProcFiles {
    private static final String LISTENING = "0A";
    private static final Pattern BOOT_TIME = Pattern.compile("\nbtime (\\d+)");

    /** @param nesting how many pid namespaces it is in */
    public record Status(String uid, String gid, List<String> groups, long parent, int nesting) {}

    private ProcFiles() {}

    public static Path folderOf(long pid) {
        return Path.of("/proc", Long.toString(pid));
    }

    /** Empty for a zombie too. */
    public static List<String> commandLine(long pid) {
        return split(read(pid, "cmdline"));
    }

    public static List<String> split(String partedByNul) {
        return partedByNul.isEmpty() ? List.of() : List.of(partedByNul.split("\0"));
    }

    public static Status ownStatus() {
        return status(ProcessHandle.current().pid())
                .orElseThrow(() -> Failure.wrong("daemons can be run only on Linux, with /proc mounted"));
    }

    public static Optional<Status> status(long pid) {
        Map<String, List<String>> fields = new HashMap<>();
        read(pid, "status")
                .lines()
                .map(line -> List.of(line.split("\\s+")))
                .filter(words -> !words.isEmpty())
                .forEach(words -> fields.put(words.get(0), words.subList(1, words.size())));
        Function<String, List<String>> field = name -> fields.getOrDefault(name + ":", List.of());
        return fields.containsKey("Gid:")
                ? Optional.of(new Status(
                        field.apply("Uid").get(1),
                        field.apply("Gid").get(1),
                        field.apply("Groups"),
                        Long.parseLong(field.apply("PPid").get(0)),
                        field.apply("NSpid").size()))
                : Optional.empty();
    }

    /** The JDK counts start times from the boot time in whole seconds, so they are all too early by this much. */
    public static Duration bootTimeFraction() {
        try {
            String uptime = Files.readString(Path.of("/proc/uptime")).split(" ")[0];
            long booted = System.currentTimeMillis() - Math.round(Double.parseDouble(uptime) * 1000);
            Matcher whole = BOOT_TIME.matcher(Files.readString(Path.of("/proc/stat")));
            long fraction = whole.find() ? booted - Long.parseLong(whole.group(1)) * 1000 : 0;
            return Duration.ofMillis(Math.max(0, Math.min(fraction, 1000)));
        } catch (IOException | NumberFormatException unknown) {
            return Duration.ZERO;
        }
    }

    /** Whether it has ended, though its parent may not have noticed. Its other threads can outlast the first. */
    public static boolean isZombie(long pid) {
        String status = read(pid, "status");
        return status.contains("\nState:\tZ") && status.contains("\nThreads:\t1\n");
    }

    /** The ports of those sockets, given by inode, that listen in the process's network namespace. */
    public static SortedSet<Integer> listeningPorts(long pid, Set<String> inodes) {
        return Stream.of("net/tcp", "net/tcp6")
                .flatMap(table -> read(pid, table).lines())
                .map(line -> line.strip().split("\\s+"))
                .filter(socket -> socket[3].equals(LISTENING) && inodes.contains(socket[9]))
                .map(socket -> Integer.parseInt(socket[1].split(":")[1], 16))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String read(long pid, String file) {
        try {
            return new String(Files.readAllBytes(folderOf(pid).resolve(file)), UTF_8);
        } catch (IOException ended) {
            return "";
        }
    }
}
