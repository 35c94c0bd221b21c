package org.griddir.report;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.griddir.inspect.Explanation;
import org.griddir.inspect.TracedValue;
import org.griddir.model.Group;
import org.griddir.model.Origin;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.HostConfig;

/** A host's values, each with its origin and what it overrode. */
public final class ExplainReport {
    private ExplainReport() {}

    /** Who the host is; it goes before all its values. */
    public static void printHeading(HostConfig config, PrintStream out, Style style) {
        out.println(style.bold(
                Style.printable(config.host() + " in grid " + config.grid().name() + ", Hadoop " + config.version())));
        Table table = new Table()
                .row("  groups", config.groups().stream().map(Group::name).collect(joining(", ")));
        table.row("  runs", config.daemons().isEmpty() ? "nothing" : String.join(", ", daemonsOf(config)));
        config.jobMaster().ifPresent(master -> table.row("  job master", master.name()));
        config.rack().ifPresent(rack -> table.row("  rack", rack));
        table.print(out);
        out.println();
    }

    public static void print(Explanation explanation, PrintStream out, Style style) {
        if (explanation.unset().isPresent()) {
            HostConfig config = explanation.config();
            Optional<String> fallback = explanation.unset().get().hadoopsDefault();
            out.println(Style.printable(
                    explanation.unset().get().key() + " is not set on " + config.host() + ". Hadoop " + config.version()
                            + (fallback.isPresent() ? " defaults to " + fallback.get() : " lists no default")));
        }
        String heading = "";
        for (TracedValue value : explanation.values()) {
            String section = value.kind() == TracedValue.Kind.FILE ? "whole files" : value.file();
            if (!section.equals(heading)) {
                out.println((heading.isEmpty() ? "" : "\n") + style.bold(Style.printable(section)));
                heading = section;
            }
            print(value, out, style);
        }
    }

    public static void printJson(Explanation explanation, PrintStream out) {
        HostConfig config = explanation.config();
        Json.print(out, json -> {
            json.field("host", config.host())
                    .field("grid", config.grid().name())
                    .field("hadoopVersion", config.version().toString())
                    .strings("groups", config.groups().stream().map(Group::name).toList())
                    .strings("daemons", daemonsOf(config))
                    .field("jobMaster", config.jobMaster().map(Group::name).orElse(null))
                    .field("rack", config.rack().orElse(null))
                    .objects("values", explanation.values(), ExplainReport::addTo);
            explanation
                    .unset()
                    .ifPresent(unset -> json.object(
                            "unset",
                            fields -> fields.field("name", unset.key())
                                    .field("default", unset.hadoopsDefault().orElse(null))));
        });
    }

    /** A DN would only repeat the entry's name, so only a line of a file is added. */
    static String describe(Origin origin) {
        if (origin.place().line() <= 0 || origin instanceof Origin.Rule) {
            return origin.describe();
        }
        if (origin instanceof Origin.File) {
            return origin.describe() + ":" + origin.place().line();
        }
        return origin.describe() + " (" + origin.place() + ")";
    }

    static String shown(String value) {
        return Style.printable(Style.quotedIfPadded(value));
    }

    private static void print(TracedValue value, PrintStream out, Style style) {
        out.println("  " + Style.printable(value.name()) + (value.kind() == TracedValue.Kind.FILE ? ": " : " = ")
                + style.green(shown(value.value())) + (value.isFinal() ? style.yellow("  (final)") : ""));
        out.println(style.faint("      from " + Style.printable(describe(value.origin()))));
        // Each assignment of a variable is kept, and a later one may build on it.
        String verb = value.kind() == TracedValue.Kind.VARIABLE ? "      after " : "      overrides ";
        for (int index = value.overridden().size() - 1; index >= 0; index--) {
            TracedValue.Overridden lower = value.overridden().get(index);
            out.println(
                    style.faint(verb + shown(lower.value()) + " from " + Style.printable(describe(lower.origin()))));
        }
    }

    private static void addTo(Json json, TracedValue value) {
        json.field("kind", value.kind().name().toLowerCase(Locale.ROOT))
                .field("file", value.file())
                .field("name", value.name())
                .field("final", value.isFinal());
        addTo(json, value.value(), value.origin());
        json.objects("overridden", value.overridden(), (fields, lower) -> addTo(fields, lower.value(), lower.origin()));
    }

    private static void addTo(Json json, String value, Origin origin) {
        json.field("value", value)
                .field("origin", origin.describe())
                .field("place", origin.place().toString());
    }

    private static List<String> daemonsOf(HostConfig config) {
        return config.daemons().stream().map(Daemon::name).toList();
    }
}
