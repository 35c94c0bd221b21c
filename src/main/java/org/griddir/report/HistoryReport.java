package org.griddir.report;

import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import org.griddir.directory.ChangeMarker;
import org.griddir.directory.History;
import org.griddir.directory.Revision;

/** Who changed a grid, when, why and how; the newest first. */
public final class HistoryReport {
    private HistoryReport() {}

    public static void print(History history, PrintStream out, Style style) {
        history.unfinished()
                .ifPresent(marker -> out.println(
                        style.red("Grid " + Style.printable(history.grid()) + " has " + marker.describe() + ".")));
        if (!history.unrecorded().isEmpty()) {
            out.println(style.bold("Edited outside griddir, and in no revision yet:"));
            EditsReport.print(history.unrecorded(), out, style);
        }
        for (History.Step step : history.steps()) {
            Revision revision = step.revision();
            out.println(style.bold("revision " + revision.number())
                    + revision.time().map(time -> "  " + time).orElse("") + "  " + Style.printable(revision.author()));
            revision.message().stream()
                    .flatMap(String::lines)
                    .forEach(line -> out.println("  " + Style.printable(line)));
            step.edits()
                    .ifPresentOrElse(
                            edits -> EditsReport.print(edits, out, style),
                            () -> out.println("  (its snapshot is incomplete)"));
        }
    }

    public static void addTo(Json json, History history) {
        json.field("grid", history.grid())
                .number("revision", history.current())
                .field(
                        "unfinishedBy",
                        history.unfinished().map(ChangeMarker::author).orElse(null))
                .field(
                        "unfinishedSince",
                        history.unfinished()
                                .flatMap(ChangeMarker::since)
                                .map(Instant::toString)
                                .orElse(null))
                .objects("unrecorded", history.unrecorded(), EditsReport::addTo)
                .objects("revisions", history.steps(), HistoryReport::addTo);
    }

    private static void addTo(Json json, History.Step step) {
        Revision revision = step.revision();
        json.field("revision", revision.number())
                .field("author", revision.author())
                .field("time", revision.time().map(Instant::toString).orElse(null))
                .field("message", revision.message().orElse(null))
                .field("restorable", step.edits().isPresent())
                .objects("edits", step.edits().orElse(List.of()), EditsReport::addTo);
    }
}
