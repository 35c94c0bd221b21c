package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.List;
import java.util.stream.Stream;
import org.griddir.compare.Comparison;
import org.griddir.compare.ConfDifference;

/** What {@code render --diff} found. */
public final class ComparisonReport {
    private ComparisonReport() {}

    public static void print(Comparison comparison, PrintStream out, Style style) {
        List<ConfDifference> changes = comparison.changes();
        changes.forEach(change -> out.println(coloured(change, style)));
        if (!comparison.harmless().isEmpty()) {
            out.println(changes.isEmpty() ? "Of no effect on Hadoop:" : "\nOf no effect on Hadoop:");
            comparison.harmless().forEach(difference -> out.println("  " + style.faint(line(difference))));
        }
        out.println(style.bold(
                switch (changes.size()) {
                    case 0 -> "Nothing would change for Hadoop.";
                    case 1 -> "1 change.";
                    default -> changes.size() + " changes.";
                }));
    }

    public static void addTo(Json json, Comparison comparison) {
        json.field("changed", !comparison.changes().isEmpty())
                .objects("changes", comparison.changes(), ComparisonReport::fields)
                .objects("harmless", comparison.harmless(), ComparisonReport::fields);
    }

    /** Such as {@code ~ hdfs-site.xml: dfs.replication = 3 -> 2}. */
    static String line(ConfDifference difference) {
        String sign = switch (difference.kind()) {
            case ADDED -> "+ ";
            case REMOVED -> "- ";
            case CHANGED -> "~ ";
        };
        String values = Stream.concat(difference.before().stream(), difference.after().stream())
                .map(value -> value.text() + (value.isFinal() ? " (final)" : ""))
                .collect(joining(" -> "));
        String line = sign + difference.file();
        if (difference.key().isPresent()) {
            line += ": " + difference.key().get() + " = " + values;
        }
        if (difference.harmless().isPresent()) {
            line += " (" + difference.harmless().get() + ")";
        }
        return Style.printable(line);
    }

    private static String coloured(ConfDifference change, Style style) {
        return switch (change.kind()) {
            case ADDED -> style.green(line(change));
            case REMOVED -> style.red(line(change));
            case CHANGED -> style.yellow(line(change));
        };
    }

    private static void fields(Json json, ConfDifference difference) {
        json.field("kind", difference.kind().label())
                .field("file", difference.file())
                .field("key", difference.key().orElse(null));
        difference.before().ifPresent(old -> addValue(json, "before", old.text(), old.isFinal()));
        difference.after().ifPresent(now -> addValue(json, "after", now.text(), now.isFinal()));
        difference.harmless().ifPresent(reason -> json.field("reason", reason));
    }

    private static void addValue(Json json, String name, String text, boolean isFinal) {
        json.object(name, fields -> fields.field("value", text).field("final", isFinal));
    }
}
