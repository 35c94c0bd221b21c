package org.griddir.report;

import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import org.griddir.ldap.store.ChangeMarker;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.Revision;
import org.griddir.secret.Secrets;

/** Who changed a grid, when, why and how; the newest first. */
public final class HistoryReport {
    private HistoryReport() {}

    public static void print(History history, PrintStream out, Style style) {
        EditsReport report = EditsReport.of(history);
        history.unfinished()
                .ifPresent(marker -> out.println(
                        style.red("Grid " + Style.printable(history.grid()) + " has " + marker.describe() + ".")));
        if (!history.unrecorded().isEmpty()) {
            out.println(style.bold("Edited outside griddir, and in no revision yet:"));
            report.print(history.unrecorded(), out, style);
        }
        for (History.Step step : history.steps()) {
            Revision revision = step.revision();
            out.println(style.bold("revision " + revision.number())
                    + revision.time().map(time -> "  " + time).orElse("") + "  " + Style.printable(revision.author()));
            revision.message().map(Secrets::shownText).stream()
                    .flatMap(String::lines)
                    .forEach(line -> out.println("  " + Style.printable(line)));
            step.edits()
                    .ifPresentOrElse(
                            edits -> report.print(edits, out, style),
                            () -> out.println("  (its snapshot is incomplete)"));
        }
    }

    public static void addTo(Json json, History history) {
        EditsReport report = EditsReport.of(history);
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
                .objects("unrecorded", history.unrecorded(), report::addTo)
                .objects("revisions", history.steps(), (fields, step) -> addTo(fields, step, report));
    }

    private static void addTo(Json json, History.Step step, EditsReport report) {
        Revision revision = step.revision();
        json.field("revision", revision.number())
                .field("author", revision.author())
                .field("time", revision.time().map(Instant::toString).orElse(null))
                .field("message", revision.message().map(Secrets::shownText).orElse(null))
                .field("restorable", step.edits().isPresent())
                .field("followsPruned", step.followsPruned())
                .objects("edits", step.edits().orElse(List.of()), report::addTo);
    }
}
