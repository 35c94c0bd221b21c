package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.griddir.fleet.Canary;

/** How each step of a canary went, and how long it took. */
public final class CanaryReport {
    private CanaryReport() {}

    public static void print(Canary.Step step, PrintStream out, Style style) {
        out.println((step.failure().isEmpty() ? style.green("ok    ") : style.red("FAILED"))
                + String.format(Locale.ROOT, " %6.1f s  ", step.took().toMillis() / 1000.0)
                + Style.printable(step.name())
                + step.failure().orElse(""));
    }

    public static void printJson(String grid, boolean passed, List<Canary.Step> steps, PrintStream out) {
        Json.print(
                out,
                json -> json.field("grid", grid)
                        .field("ok", passed)
                        .objects(
                                "steps",
                                steps,
                                (fields, step) -> fields.field("name", step.name())
                                        .field("ok", step.failure().isEmpty())
                                        .field("millis", step.took().toMillis())
                                        .field(
                                                "error",
                                                step.failure()
                                                        .map(text -> text.replace("\n  | ", "\n")
                                                                .strip())
                                                        .orElse(null))));
    }
}
