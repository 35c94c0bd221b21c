package org.griddir.os;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A Unix user, and the way to run a program with no more than that user's rights. */
public record UnixUser(String name, String uid, String gid, List<String> groups, String home) {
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
        ProgramResult entry = self().run("getent", "passwd", "--", name);
        if (!entry.succeeded()) {
            return Optional.empty();
        }
        String[] fields = entry.output().strip().split(":", -1);
        ProgramResult groups = self().run("id", "-G", "--", fields[0]);
        return Optional.of(new UnixUser(
                fields[0],
                fields[2],
                fields[3],
                Stream.of(groups.output().strip().split(" "))
                        .filter(id -> id.matches("\\d+"))
                        .toList(),
                fields[5]));
    }

    /** The rights with which a process runs. They suffice to look at it, which root in a container may not. */
    public static UnixUser of(ProcFiles.Status process) {
        return new UnixUser(process.uid(), process.uid(), process.gid(), process.groups(), "/");
    }

    public boolean passes(String test, Path path) {
        return run("test", test, path.toString()).succeeded();
    }

    public ProgramResult run(String... command) {
        return program(List.of(command), Map.of()).run();
    }

    public Program program(List<String> command, Map<String, String> variables) {
        Map<String, String> environment = new TreeMap<>(variables);
        environment.putAll(Map.of("USER", name, "LOGNAME", name, "HOME", home));
        List<String> words = new ArrayList<>();
        if (!uid.equals(ProcFiles.ownStatus().uid())) {
            String supplementary = groups.isEmpty() ? "--clear-groups" : "--groups=" + String.join(",", groups);
            words.addAll(List.of("setpriv", "--reuid=" + uid, "--regid=" + gid, supplementary, "--"));
        }
        words.addAll(command);
        return Program.isolated(words, environment);
    }
}
