package org.griddir.service.hdfs;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;
import org.griddir.os.UnixUser;
import org.griddir.spi.host.LocalDaemon;

/** The words after {@code griddir admin journalnode -- journal ID} by which a migration readies a journal's folder. None erases anything. */
public record JournalTasks(LocalDaemon journalNode) {
    /** Prints the lines that say which namespace it belongs to. */
    public static final String IDENTITY = "identity";
    /** With those as {@code KEY:VALUE}: formats it as one that has no edits yet. Hadoop has no tool for that. */
    public static final String JOIN = "join";
    /** Moves its content to a folder beside it. */
    public static final String SET_ASIDE = "set-aside";

    private static final Pattern LINE = Pattern.compile(
            "(namespaceID|cTime|layoutVersion)=-?\\d+|clusterID=[\\p{Graph}]+|storageType=JOURNAL_NODE");
    private static final int LINES = 5;
    private static final String FORMAT = """
            set -e
            dir=$1; shift
            mkdir -p "$dir.part/paxos"
            printf '%s\\n' "$@" >"$dir.part/VERSION"
            sync "$dir.part/VERSION"
            mv -T "$dir.part" "$dir"
            """;

    /** The arguments for {@link #JOIN}, given what {@link #IDENTITY} printed. No shell needs them quoted. */
    public static List<String> argumentsFrom(String identity) {
        return identityIn(identity).stream()
                .map(line -> line.replaceFirst("=", ":"))
                .toList();
    }

    private static List<String> identityIn(String output) {
        return output.lines().filter(LINE.asMatchPredicate()).sorted().toList();
    }

    ProgramResult run(Path current, String task, List<String> arguments) {
        if (task.equals(IDENTITY)) {
            return readVersion(current);
        }
        if (!task.equals(JOIN) && !task.equals(SET_ASIDE)) {
            throw Failure.usage("name one journal, and after it nothing or one of: "
                    + String.join(", ", IDENTITY, JOIN, SET_ASIDE));
        }
        return journalNode.underLock(() -> {
            if (journalNode.isRunning()) {
                throw Failure.wrong("the JournalNode is running. First: griddir stop journalnode");
            }
            return task.equals(JOIN) ? join(current, arguments) : setAside(current);
        });
    }

    private ProgramResult join(Path current, List<String> lines) {
        List<String> identity = identityIn(
                lines.stream().map(word -> word.replaceFirst(":", "=")).collect(Collectors.joining("\n")));
        if (identity.size() != LINES || lines.size() != LINES) {
            throw Failure.usage(JOIN + " takes the " + LINES + " lines that " + IDENTITY
                    + " prints on another JournalNode, each as KEY:VALUE");
        }
        ProgramResult existing = readVersion(current);
        if (existing.succeeded()) {
            if (!identityIn(existing.output()).equals(identity)) {
                throw Failure.wrong(
                        current + " belongs to another namespace, or an earlier state of it. Move it away.");
            }
            return existing;
        }
        journalNode.prepareStorage();
        List<String> command = new ArrayList<>(List.of("sh", "-c", FORMAT, "sh", current.toString()));
        command.addAll(identity);
        return journalNode.user().program(command, Map.of()).run();
    }

    private ProgramResult setAside(Path current) {
        UnixUser user = journalNode.user();
        if (!user.sees(current)) {
            return new ProgramResult(0, "");
        }
        Path aside = current.resolveSibling("set-aside-" + Instant.now().toEpochMilli());
        ProgramResult moved = user.run("mv", "-T", "--", current.toString(), aside.toString());
        return moved.succeeded() ? new ProgramResult(0, "Moved an earlier journal to " + aside) : moved;
    }

    private ProgramResult readVersion(Path current) {
        return journalNode.user().run("cat", "--", current.resolve("VERSION").toString());
    }
}
