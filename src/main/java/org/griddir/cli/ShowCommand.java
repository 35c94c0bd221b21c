package org.griddir.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.change.Changes;
import org.griddir.directory.History;
import org.griddir.directory.Revision;
import org.griddir.inspect.GridChoice;
import org.griddir.inspect.Overview;
import org.griddir.model.GridSource;
import org.griddir.report.GridPage;
import org.griddir.report.OverviewJson;
import org.griddir.report.OverviewTree;
import org.griddir.report.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "show", description = "Show a grid at a glance: masters, groups and racks. With none named, every grid.")
final class ShowCommand extends Subcommand {
    private static final int RECENT_REVISIONS = 10;

    @Mixin
    GridArgument grid;

    @Mixin
    SourceOption source;

    @Option(names = "--html", paramLabel = "FILE", description = "Write one self-contained page, with settings and recent history.")
    Optional<Path> html = Optional.empty();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<Overview> overviews = read();
        overviews.forEach(overview -> overview.problems().forEach(problem -> note(Style.printable(problem.toString()))));
        html.ifPresent(file -> writePage(file, overviews.get(0)));
        if (json) {
            OverviewJson.print(overviews, out());
        } else if (html.isEmpty()) {
            OverviewTree.print(overviews, out(), terminal().style());
        }
        return DONE;
    }

    private List<Overview> read() {
        Optional<String> named = grid.orElseFrom(settings());
        try (GridSource grids = source.open(settings())) {
            return html.isPresent()
                    ? List.of(Overview.of(GridChoice.namedOrOnly(grids, named)))
                    : GridChoice.namedOrAll(grids, named).stream().map(grids::whole).map(Overview::of).toList();
        }
    }

    private void writePage(Path file, Overview overview) {
        List<Revision> revisions = source.isFiles()
                ? List.of()
                : new Changes(settings()).history(overview.grid().name(), RECENT_REVISIONS).steps().stream().map(History.Step::revision).toList();
        GridPage.write(file, overview, Map.of(), revisions);
        note("Wrote " + file);
    }
}
