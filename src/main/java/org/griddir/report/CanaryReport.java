package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.fleet.Canary;

/** The result of each step of a canary, and how long it took. */
public final class CanaryReport {
    private CanaryReport() {}

    public static void print(Canary.Step step, PrintStream out, Style style) {
        out.println((step.failure().isEmpty() ? style.green("ok    ") : style.red("FAILED"))
                + String.format(Locale.ROOT, " %6.1f s  ", step.took().toMillis() / 1000.0)
                + Style.printable(step.name())
                + step.failure().orElse(""));
    }

    public static void printJson(String grid, boolean passed, List<Canary.Step> steps, PrintStream out) {
        Json.print(out, json -> {
            json.field("grid", grid);
            json.field("ok", passed);
            json.objects("steps", steps, CanaryReport::addStep);
        });
    }

    private static void addStep(Json json, Canary.Step step) {
        json.field("name", step.name());
        json.field("ok", step.failure().isEmpty());
        json.field("millis", step.took().toMillis());
        Optional<String> error =
                step.failure().map(text -> text.replace("\n  | ", "\n").strip());
        json.field("error", error.orElse(null));
    }
}
