package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import org.griddir.client.GridSummary;
import org.griddir.secret.Secrets;

/** What {@code listgrids} prints. */
public final class GridList {
    private GridList() {}

    public static void printNames(List<String> names, PrintStream out) {
        for (String name : names) {
            out.println(Style.printable(name));
        }
    }

    public static void printTable(List<GridSummary> grids, PrintStream out) {
        Table table = new Table().row("GRID", "HADOOP", "FILE SYSTEM", "JOB MASTERS", "DESCRIPTION");
        for (GridSummary grid : grids) {
            table.row(
                    grid.name(),
                    grid.version(),
                    grid.fileSystem().map(Secrets::shownText).orElse("-"),
                    grid.jobMasters().isEmpty() ? "-" : String.join(",", grid.jobMasters()),
                    grid.description().map(Secrets::shownText).orElse(""));
        }
        table.print(out);
    }

    public static void printJson(List<GridSummary> grids, PrintStream out) {
        Json.print(out, json -> json.objects("grids", grids, GridList::addGrid));
    }

    private static void addGrid(Json json, GridSummary grid) {
        json.field("name", grid.name());
        json.field("version", grid.version());
        json.field("fileSystem", grid.fileSystem().map(Secrets::shownText).orElse(null));
        json.strings("jobMasters", grid.jobMasters());
        json.field("description", grid.description().map(Secrets::shownText).orElse(null));
    }
}
