package org.griddir.report;

import java.io.PrintStream;
import java.nio.file.Path;
import org.griddir.compare.Comparison;
import org.griddir.confdir.RenderedConfDir;

/** What {@code render} did to a conf dir, or would do. */
public record RenderReport(RenderedConfDir rendering, Path confDir) {
    public void print(boolean changed, PrintStream out) {
        String whose = rendering.host().orElse("a client") + " of grid "
                + rendering.grid().name();
        out.println(Style.printable(
                changed ? "Wrote " + confDir + " for " + whose : confDir + " is up to date for " + whose));
    }

    public void printJson(boolean changed, PrintStream out) {
        Json.print(
                out,
                json -> subject(json)
                        .field("changed", changed)
                        .strings("files", rendering.contents().names()));
    }

    public void printJson(Comparison comparison, PrintStream out) {
        Json.print(out, json -> ComparisonReport.addTo(subject(json), comparison));
    }

    private Json subject(Json json) {
        return json.field("grid", rendering.grid().name())
                .field("host", rendering.host().orElse(null))
                .number("revision", rendering.grid().revision())
                .field("fromSavedCopy", rendering.isFromSavedCopy())
                .field("confDir", confDir.toString());
    }
}
