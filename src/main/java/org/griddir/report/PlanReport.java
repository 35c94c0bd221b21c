package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.griddir.change.ConfigItem;
import org.griddir.change.Difference;
import org.griddir.change.Plan;
import org.griddir.change.Preview;
import org.griddir.config.ConfLayout;
import org.griddir.model.Bytes;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;
import org.griddir.spi.change.ChangeWarning;

/** A plan for people: effects by hosts, then what daemons must do, and the warnings last, where they are seen. */
public final class PlanReport {
    private final PrintStream out;
    private final Style style;

    /** Folding is slow, and a plan names the same hosts many times. */
    private final Map<HostSet, String> folded = new HashMap<>();

    public PlanReport(PrintStream out, Style style) {
        this.out = out;
        this.style = style;
    }

    public void print(Preview preview) {
        for (Plan plan : preview.plans()) {
            print(plan);
        }
    }

    private void print(Plan plan) {
        String title = style.bold("Grid " + Style.printable(plan.grid()));
        if (plan.revision().isPresent()) {
            title += ", at revision " + plan.revision().get();
        }
        if (!plan.hasChanges()) {
            out.println(title + ": no changes.");
            return;
        }
        out.println(title + (plan.isNew() ? " is new." : ":"));
        for (Plan.OnHosts block : plan.hosts()) {
            heading("On " + counted(block.hosts()));
            for (Plan.Effect effect : block.effects()) {
                print(effect.difference(), reloadNote(effect));
            }
        }
        for (Plan.ForClients block : plan.clients()) {
            heading("For clients"
                    + (block.jobMasters().isEmpty() ? "" : " of " + String.join(", ", block.jobMasters())));
            for (Difference difference : block.differences()) {
                print(difference, "");
            }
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
        plan.warnings().forEach(this::print);
    }

    private String reloadNote(Plan.Effect effect) {
        if (effect.needsRestart()) {
            return style.faint("  [restart]");
        }
        return effect.isLive() ? style.faint("  [live]") : "";
    }

    private void print(Difference difference, String note) {
        String line = Style.printable(describe(difference));
        if (difference.before().isEmpty()) {
            out.println("  " + style.green("+ " + line) + note);
        } else if (difference.after().isEmpty()) {
            out.println("  " + style.red("- " + line) + note);
        } else {
            out.println("  " + style.yellow("~ " + line) + note);
        }
        Optional<Bytes> before = difference.before().flatMap(ConfigItem::content);
        Optional<Bytes> after = difference.after().flatMap(ConfigItem::content);
        if (before.isPresent() && after.isPresent()) {
            for (String text : FileDiff.lines(difference.name().key(), before.get(), after.get())) {
                out.println("      " + Style.printable(text));
            }
        }
    }

    private void print(ChangeWarning warning) {
        String where = warning.hosts().isEmpty() ? "" : "on " + HostRanges.fold(warning.hosts()) + ", ";
        out.println();
        out.println(style.bold(style.red("WARNING[" + warning.kind() + "]")) + ": "
                + Style.printable(where + Secrets.shownText(warning.message())));
    }

    private void printDaemons(Plan plan) {
        if (plan.daemons().isEmpty()) {
            out.println();
            out.println("Running daemons are not affected.");
            return;
        }
        heading("Daemons");
        Table table = new Table();
        for (Plan.DaemonAction step : plan.daemons()) {
            table.row(
                    "",
                    step.action().name().toLowerCase(Locale.ROOT),
                    step.daemon().name(),
                    "on " + counted(step.hosts()));
        }
        table.print(out);
    }

    private void heading(String text) {
        out.println();
        out.println(style.bold(Style.printable(text) + ":"));
    }

    private static String describe(Difference difference) {
        ConfigItem.Name name = difference.name();
        String values = difference.items().stream()
                .map(item -> Style.quotedIfPadded(item.shown()) + (item.isFinal() ? " (final)" : ""))
                .collect(joining(" -> "));
        return switch (name.kind()) {
            case ROLE -> "role " + name.key();
            case RACK -> "rack " + values;
            case PROPERTY -> name.file() + " " + name.key() + ": " + values;
            case VARIABLE -> ConfLayout.ENV_SCRIPT + " " + name.key() + ": " + values;
            case FILE -> "file " + name.key() + ": " + values;
        };
    }

    private String counted(HostSet hosts) {
        return folded.computeIfAbsent(hosts, HostRanges::fold)
                + (hosts.size() == 1 ? "" : " (" + hosts.size() + " hosts)");
    }
}
