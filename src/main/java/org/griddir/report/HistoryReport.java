package org.griddir.report;

import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.griddir.ldap.store.ChangeMarker;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.Revision;
import org.griddir.secret.Secrets;

/** Who changed a grid, when, why and how; the newest first. */
public final class HistoryReport {
    private HistoryReport() {}

    public static void print(History history, PrintStream out, Style style) {
        EditsReport report = EditsReport.of(history);
        if (history.unfinished().isPresent()) {
            ChangeMarker marker = history.unfinished().get();
            out.println(style.red("Grid " + Style.printable(history.grid()) + " has " + marker.describe() + "."));
        }
        if (!history.unrecorded().isEmpty()) {
            out.println(style.bold("Edited outside griddir, and in no revision yet:"));
            report.print(history.unrecorded(), out, style);
        }
        for (History.Step step : history.steps()) {
            printHeading(step.revision(), out, style);
            if (step.edits().isPresent()) {
                report.print(step.edits().get(), out, style);
            } else {
                out.println("  (its snapshot is incomplete)");
            }
        }
    }

    public static void addTo(Json json, History history) {
        EditsReport report = EditsReport.of(history);
        Optional<ChangeMarker> marker = history.unfinished();
        json.field("grid", history.grid());
        json.number("revision", history.current());
        json.field("unfinishedBy", marker.map(ChangeMarker::author).orElse(null));
        json.field(
                "unfinishedSince",
                marker.flatMap(ChangeMarker::since).map(Instant::toString).orElse(null));
        json.objects("unrecorded", history.unrecorded(), report::addTo);
        json.objects("revisions", history.steps(), (fields, step) -> addStep(fields, step, report));
    }

    private static void printHeading(Revision revision, PrintStream out, Style style) {
        String time = revision.time().isPresent() ? "  " + revision.time().get() : "";
        out.println(style.bold("revision " + revision.number()) + time + "  " + Style.printable(revision.author()));
        for (String line :
                Secrets.shownText(revision.message().orElse("")).lines().toList()) {
            out.println("  " + Style.printable(line));
        }
    }

    private static void addStep(Json json, History.Step step, EditsReport report) {
        Revision revision = step.revision();
        json.field("revision", revision.number());
        json.field("author", revision.author());
        json.field("time", revision.time().map(Instant::toString).orElse(null));
        json.field("message", revision.message().map(Secrets::shownText).orElse(null));
        json.field("restorable", step.edits().isPresent());
        json.field("followsPruned", step.followsPruned());
        json.objects("edits", step.edits().orElse(List.of()), report::addTo);
    }
}
