package org.griddir.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * A Unix user, and the way to run a program with no more than that user's rights. Root in a container may not inspect
 * other users' processes, so where griddir is refused that, a program of the user's does it.
 */
public record UnixUser(String name, String uid, String gid, List<String> groups, String home) {
    /** Prints the user's line of the password database, and then the ids of its groups. */
    private static final String LOOK_UP = """
            entry=$(getent passwd -- "$1") || exit
            printf '%s\\n' "$entry"
            id -G -- "${entry%%:*}" 2>/dev/null
            exit 0
            """;

    private static final String SOCKET_LINK = "socket:[";

    public static UnixUser self() {
        ProcFiles.Status status = ProcFiles.ownStatus();
        return new UnixUser(
                System.getProperty("user.name"),
                status.uid(),
                status.gid(),
                status.groups(),
                System.getProperty("user.home"));
    }

    public static Optional<UnixUser> named(String name) {
        ProgramResult result = self().run("sh", "-c", LOOK_UP, "sh", name);
        if (!result.succeeded()) {
            return Optional.empty();
        }
        String[] lines = result.output().split("\n");
        String[] fields = lines[0].split(":", -1);
        List<String> groups = lines.length > 1 ? List.of(lines[1].split(" ")) : List.of();
        return Optional.of(new UnixUser(fields[0], fields[2], fields[3], groups, fields[5]));
    }

    /** The rights with which a process runs. */
    public static UnixUser of(ProcFiles.Status process) {
        return new UnixUser(process.uid(), process.uid(), process.gid(), process.groups(), "/");
    }

    /** Whether test(1) succeeds for this user, with a flag such as {@code -r}. */
    public boolean passes(String test, Path path) {
        return run("test", test, path.toString()).succeeded();
    }

    /** Whether the path leads to a file, as far as this user can tell. */
    public boolean sees(Path path) {
        return isSelf() ? Files.exists(path) : passes("-e", path);
    }

    /** Whether both paths lead to one file. They may go through this user's processes in /proc. */
    public boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (AccessDeniedException refused) {
            return run("test", one.toString(), "-ef", other.toString()).succeeded();
        } catch (IOException missing) {
            return false;
        }
    }

    /** The {@code NAME=value} entries with which a process of this user started. */
    public List<String> environmentOf(long pid) {
        Path file = ProcFiles.folderOf(pid).resolve("environ");
        try {
            return ProcFiles.split(new String(Files.readAllBytes(file), UTF_8));
        } catch (AccessDeniedException refused) {
            return ProcFiles.split(run("cat", file.toString()).output());
        } catch (IOException ended) {
            return List.of();
        }
    }

    /** The inodes of the sockets that a process of this user has open. */
    public Set<String> socketsOf(long pid) {
        Set<String> inodes = new HashSet<>();
        for (String target : filesOf(pid)) {
            if (target.startsWith(SOCKET_LINK)) {
                inodes.add(target.substring(SOCKET_LINK.length(), target.length() - 1));
            }
        }
        return inodes;
    }

    /** What one of its processes has open, as the kernel names it. */
    public List<String> filesOf(long pid) {
        return linkTargetsIn(ProcFiles.folderOf(pid).resolve("fd"));
    }

    public ProgramResult run(String... command) {
        return program(List.of(command), Map.of()).run();
    }

    public Program program(List<String> command, Map<String, String> variables) {
        Map<String, String> environment = new TreeMap<>(variables);
        environment.putAll(Map.of("USER", name, "LOGNAME", name, "HOME", home));
        List<String> words = new ArrayList<>();
        if (!isSelf()) {
            String supplementary = groups.isEmpty() ? "--clear-groups" : "--groups=" + String.join(",", groups);
            words.addAll(List.of("setpriv", "--reuid=" + uid, "--regid=" + gid, supplementary, "--"));
        }
        words.addAll(command);
        return Program.isolated(words, environment);
    }

    private boolean isSelf() {
        return uid.equals(ProcFiles.ownStatus().uid());
    }

    private List<String> linkTargetsIn(Path folder) {
        String[] names = folder.toFile().list();
        if (names == null) {
            return findSocketLinks(folder);
        }
        List<String> targets = new ArrayList<>();
        for (String link : names) {
            try {
                targets.add(Files.readSymbolicLink(folder.resolve(link)).toString());
            } catch (AccessDeniedException refused) {
                return findSocketLinks(folder);
            } catch (IOException closed) {
                // The process has closed that file since the folder was listed.
            }
        }
        return targets;
    }

    private List<String> findSocketLinks(Path folder) {
        return run("find", folder.toString(), "-lname", "socket:*", "-printf", "%l\\n")
                .output()
                .lines()
                .toList();
    }
}
