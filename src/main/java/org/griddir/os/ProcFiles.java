package org.griddir.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import org.griddir.model.Failure;

/** What anyone may read of a process in /proc. A process that has ended has nothing there, which is no error. */
public final class ProcFiles {
    /** A socket's state in the tables of /proc/net. */
    private static final String LISTENING = "0A";

    /** The effective ids of a process, its parent, and in how many pid namespaces it is nested. */
    public record Status(String uid, String gid, List<String> groups, long parent, int nesting) {}

    private ProcFiles() {}

    public static Path folderOf(long pid) {
        return Path.of("/proc", Long.toString(pid));
    }

    /** Empty for a zombie too. */
    public static List<String> commandLine(long pid) {
        return split(read(pid + "/cmdline"));
    }

    /** The command line of every process that has one, by pid. */
    public static SortedMap<Long, List<String>> commandLines() {
        String[] names = new File("/proc").list();
        if (names == null) {
            throw noProcFileSystem();
        }
        SortedMap<Long, List<String>> commandLines = new TreeMap<>();
        for (String name : names) {
            if (Character.isDigit(name.charAt(0))) {
                List<String> commandLine = split(read(name + "/cmdline"));
                if (!commandLine.isEmpty()) {
                    commandLines.put(Long.valueOf(name), commandLine);
                }
            }
        }
        return commandLines;
    }

    public static List<String> split(String nulSeparated) {
        return nulSeparated.isEmpty() ? List.of() : List.of(nulSeparated.split("\0"));
    }

    public static Status ownStatus() {
        return Self.STATUS.orElseThrow(ProcFiles::noProcFileSystem);
    }

    public static Optional<Status> status(long pid) {
        return parseStatus(read(pid + "/status"));
    }

    /** The JDK counts start times from the boot time in whole seconds, so they are all too early by this much. */
    public static Duration bootTimeFraction() {
        try {
            String uptime = Files.readString(Path.of("/proc/uptime")).split(" ")[0];
            long booted = System.currentTimeMillis() - Math.round(Double.parseDouble(uptime) * 1000);
            List<String> seconds = field(read("stat"), "btime ");
            long fraction = seconds.isEmpty() ? 0 : booted - Long.parseLong(seconds.get(0)) * 1000;
            return Duration.ofMillis(Math.max(0, Math.min(fraction, 1000)));
        } catch (IOException | NumberFormatException unknown) {
            return Duration.ZERO;
        }
    }

    /** Whether it has ended, though its parent may not have noticed. Its other threads can outlast the first. */
    public static boolean isZombie(long pid) {
        String status = read(pid + "/status");
        return status.contains("\nState:\tZ") && status.contains("\nThreads:\t1\n");
    }

    /** The ports of those sockets, given by inode, that listen in the process's network namespace. */
    public static SortedSet<Integer> listeningPorts(long pid, Set<String> inodes) {
        SortedSet<Integer> ports = new TreeSet<>();
        for (String table : List.of("tcp", "tcp6")) {
            for (List<String> socket : listenersIn(folderOf(pid) + "/net/" + table)) {
                if (inodes.contains(socket.get(9))) {
                    ports.add(Integer.parseInt(socket.get(1).split(":")[1], 16));
                }
            }
        }
        return ports;
    }

    // Listeners come first. The kernel lists only as much as is read, and a busy host has tens of thousands of
    // connections.
    private static List<List<String>> listenersIn(String table) {
        List<List<String>> listeners = new ArrayList<>();
        try (BufferedReader lines = Files.newBufferedReader(Path.of(table))) {
            lines.readLine();
            for (String line = lines.readLine();
                    line != null && words(line).get(3).equals(LISTENING);
                    line = lines.readLine()) {
                listeners.add(words(line));
            }
        } catch (IOException endedOrNoSuchProtocol) {
            return listeners;
        }
        return listeners;
    }

    private static Optional<Status> parseStatus(String text) {
        List<String> gids = field(text, "Gid:");
        if (gids.isEmpty()) {
            return Optional.empty();
        }
        // The second id is the effective one.
        return Optional.of(new Status(
                field(text, "Uid:").get(1),
                gids.get(1),
                field(text, "Groups:"),
                Long.parseLong(field(text, "PPid:").get(0)),
                field(text, "NSpid:").size()));
    }

    /** The words after the label, on the line that starts with it. */
    private static List<String> field(String text, String label) {
        int line = text.indexOf("\n" + label) + 1;
        if (line == 0) {
            return List.of();
        }
        return words(text.substring(line + label.length(), text.indexOf('\n', line)));
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return List.copyOf(words);
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readNBytes(Integer.MAX_VALUE), UTF_8);
        } catch (IOException ended) {
            return "";
        }
    }

    private static Failure noProcFileSystem() {
        return Failure.wrong("daemons can be run only on Linux, with /proc mounted");
    }

    /** Read once, on first use. */
    private static final class Self {
        static final Optional<Status> STATUS = parseStatus(read("self/status"));
    }
}
