package org.griddir.report;

import java.io.PrintStream;
import java.util.Optional;
import org.griddir.check.Findings;
import org.griddir.model.Problem;
import org.griddir.secret.Secrets;

/** Findings, one a line, in the form that editors and CI logs can follow to the place. */
public final class FindingsReport {
    private FindingsReport() {}

    public static void print(Findings findings, PrintStream out, Style style) {
        for (Problem problem : findings.all()) {
            String label = problem.severity().label() + "[" + problem.rule() + "]";
            out.println(Style.printable(problem.place().toString()) + ": "
                    + (problem.isError() ? style.red(label) : style.yellow(label)) + ": "
                    + Style.printable(Secrets.shownText(problem.message())));
        }
    }

    /** Such as {@code 1 error, 2 warnings}. */
    public static String summary(Findings findings) {
        return count(findings.errors().size(), "error") + ", "
                + count(findings.warnings().size(), "warning")
                + (findings.silenced() == 0 ? "" : "; " + findings.silenced() + " silenced by hadoopIgnoreCheck");
    }

    /** Adds the counts and the findings to an object, which may hold more. */
    public static void addTo(Json json, Findings findings) {
        json.field("errors", findings.errors().size())
                .field("warnings", findings.warnings().size())
                .field("silenced", findings.silenced())
                .objects("findings", findings.all(), FindingsReport::addTo);
    }

    private static void addTo(Json json, Problem problem) {
        int line = problem.place().line();
        json.field("severity", problem.severity().label())
                .field("rule", problem.rule())
                .field("source", problem.place().source())
                .number("line", line > 0 ? Optional.of(line) : Optional.<Integer>empty())
                .field("message", Secrets.shownText(problem.message()));
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
