package org.griddir.cli;

import java.util.Optional;
import org.griddir.change.Changes;
import org.griddir.directory.History;
import org.griddir.model.Failure;
import org.griddir.report.HistoryReport;
import org.griddir.report.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "history", description = "Show who changed a grid, when, why and how.")
final class HistoryCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "GRID", description = "The grid's name; by default the grid setting.")
    Optional<String> grid = Optional.empty();

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N",
            description = "Show only the newest N revisions.")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    public Integer call() {
        if (limit < 1) {
            throw Failure.usage("--limit must be at least 1");
        }
        String name = grid.or(() -> settings().get(org.griddir.settings.Option.GRID))
                .orElseThrow(() -> Failure.usage("name a grid: griddir history GRID"));
        History history = new Changes(settings()).history(name, limit);
        if (json) {
            Json.print(out(), top -> HistoryReport.addTo(top, history));
        } else {
            HistoryReport.print(history, out(), terminal().style());
        }
        if (history.steps().isEmpty()) {
            note("Grid " + history.grid() + " has no revisions yet; griddir apply makes them.");
        }
        return DONE;
    }
}
