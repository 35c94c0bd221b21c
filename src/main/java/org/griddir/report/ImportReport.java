package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.List;
import org.griddir.importer.Import;
import org.griddir.importer.ImportNote;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.model.Role;

/** What {@code import} has to say beside its LDIF. */
public final class ImportReport {
    private ImportReport() {}

    public static void print(Import result, PrintStream err) {
        err.println(
                Style.printable("Grid " + result.grid().name() + ", Hadoop " + HadoopVersion.of(result.grid()) + ":"));
        Table groups = new Table();
        for (Group group : result.grid().groups()) {
            groups.row(
                    "  " + group.name(),
                    HostRanges.fold(group.hosts()),
                    group.roles().stream().map(Role::title).collect(joining(", ")));
        }
        groups.print(err);
        for (ImportNote.Topic topic : ImportNote.Topic.values()) {
            List<ImportNote> notes = result.notes().stream()
                    .filter(note -> note.topic() == topic)
                    .toList();
            if (!notes.isEmpty()) {
                err.println("\n" + heading(topic));
                notes.forEach(note -> err.println("  " + Style.printable(note.text() + where(note.hosts()))));
            }
        }
    }

    private static String where(HostSet hosts) {
        return hosts.isEmpty() ? "" : " [on " + HostRanges.fold(hosts) + "]";
    }

    private static String heading(ImportNote.Topic topic) {
        return switch (topic) {
            case GUESSED -> "Check these guesses:";
            case DIFFERENT -> "Hosts differ in these, which may be drift:";
            case DROPPED -> "Left out, and not needed:";
            case ADDED -> "griddir adds these, to no effect on Hadoop:";
            case HELD_BACK -> "griddir would add these, so the LDIF sets them empty, which to Hadoop is unset:";
            case LOCAL -> "Left out. Put these in each host's local-dir:";
            case WARNING -> "Warnings:";
        };
    }
}
