package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.function.Consumer;
import org.griddir.spi.resolve.TuningFormulas;

/** What tuning would choose: the host's own settings, then those to put on the grid. */
public record TuningReport(List<TuningFormulas.Choice> choices) {
    /** Standard output holds nothing but {@code key=value} lines. */
    public void print(PrintStream out, Consumer<String> notes) {
        boolean forHost = true;
        for (TuningFormulas.Choice choice : choices) {
            if (forHost && !choice.forHost()) {
                notes.accept("# Hosts tune the keys above themselves. Put those below on the grid.");
            }
            forHost = choice.forHost();
            out.println(choice.key() + "=" + choice.value());
        }
    }

    public void printJson(PrintStream out) {
        Json.print(out, json -> json.objects("settings", choices, TuningReport::addChoice));
    }

    private static void addChoice(Json json, TuningFormulas.Choice choice) {
        json.field("key", choice.key());
        json.field("value", choice.value());
        json.field("for", choice.forHost() ? "host" : "grid");
        json.field("arithmetic", choice.arithmetic());
    }
}
