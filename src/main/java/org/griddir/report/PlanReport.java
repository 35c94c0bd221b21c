package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.griddir.change.Difference;
import org.griddir.change.Fact;
import org.griddir.change.Hazard;
import org.griddir.change.Plan;
import org.griddir.model.Bytes;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;

/** A plan for people: effects by hosts, then what daemons must do, and the hazards last, where the eye rests. */
public final class PlanReport {
    private final PrintStream out;
    private final Style style;

    public PlanReport(PrintStream out, Style style) {
        this.out = out;
        this.style = style;
    }

    public void print(Plan plan) {
        String title = style.bold("Grid " + Style.printable(plan.grid()))
                + plan.revision().map(revision -> ", at revision " + revision).orElse("");
        if (!plan.hasChanges()) {
            out.println(title + ": no changes.");
            return;
        }
        out.println(title + (plan.isNew() ? " is new." : ":"));
        for (Plan.OnHosts block : plan.hosts()) {
            heading("On " + counted(block.hosts()));
            block.effects()
                    .forEach(effect -> print(
                            effect.difference(), effect.needsRestart() ? "restart" : effect.isLive() ? "live" : ""));
        }
        for (Plan.ForClients block : plan.clients()) {
            heading("For clients"
                    + (block.jobMasters().isEmpty() ? "" : " of " + String.join(", ", block.jobMasters())));
            block.differences().forEach(difference -> print(difference, ""));
        }
        if (plan.hosts().isEmpty() && plan.clients().isEmpty()) {
            heading("No host or client gets anything new. In the directory");
            EditsReport.of(plan).print(plan.edits(), out, style);
        }
        printDaemons(plan);
        if (!plan.reverts().isEmpty()) {
            heading("Earlier changes that this undoes");
            new RefusalReport(plan).revertLines().forEach(line -> out.println("  " + line));
        }
        plan.hazards().forEach(this::print);
    }

    private void print(Difference difference, String uptake) {
        String line = Style.printable(describe(difference));
        String marked = difference.before().isEmpty()
                ? style.green("+ " + line)
                : difference.after().isEmpty() ? style.red("- " + line) : style.yellow("~ " + line);
        out.println("  " + marked + (uptake.isEmpty() ? "" : style.faint("  [" + uptake + "]")));
        Optional<Bytes> before = difference.before().flatMap(Fact::content);
        Optional<Bytes> after = difference.after().flatMap(Fact::content);
        if (before.isPresent() && after.isPresent()) {
            FileDiff.lines(difference.name().key(), before.get(), after.get())
                    .forEach(text -> out.println("      " + Style.printable(text)));
        }
    }

    private void print(Hazard hazard) {
        String where = hazard.hosts().isEmpty() ? "" : "on " + HostRanges.fold(hazard.hosts()) + ", ";
        out.println();
        out.println(style.bold(style.red("WARNING[" + hazard.kind().label() + "]")) + ": "
                + Style.printable(where + Secrets.shownText(hazard.message())));
    }

    private void printDaemons(Plan plan) {
        if (plan.daemons().isEmpty()) {
            out.println();
            out.println("Running daemons are not affected.");
            return;
        }
        heading("Daemons");
        Table table = new Table();
        plan.daemons()
                .forEach(step -> table.row(
                        "",
                        step.action().name().toLowerCase(Locale.ROOT),
                        step.daemon().name(),
                        "on " + counted(step.hosts())));
        table.print(out);
    }

    private void heading(String text) {
        out.println();
        out.println(style.bold(Style.printable(text) + ":"));
    }

    private static String describe(Difference difference) {
        Fact.Name name = difference.name();
        String values = Stream.concat(difference.before().stream(), difference.after().stream())
                .map(fact -> quoted(fact.shown()) + (fact.isFinal() ? " (final)" : ""))
                .collect(joining(" -> "));
        return switch (name.kind()) {
            case ROLE -> "role " + name.key();
            case RACK -> "rack " + values;
            case PROPERTY -> name.file() + " " + name.key() + ": " + values;
            case VARIABLE -> "hadoop-env.sh " + name.key() + ": " + values;
            case FILE -> "file " + name.key() + ": " + values;
        };
    }

    // Blanks at either end matter to Hadoop, and would not show.
    private static String quoted(String value) {
        return value.isEmpty() || !value.strip().equals(value) ? "\"" + value + "\"" : value;
    }

    private static String counted(HostSet hosts) {
        return HostRanges.fold(hosts) + (hosts.size() == 1 ? "" : " (" + hosts.size() + " hosts)");
    }
}
