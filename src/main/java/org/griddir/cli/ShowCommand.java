package org.griddir.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.griddir.change.GridEditor;
import org.griddir.fleet.HostAnswer;
import org.griddir.fleet.RemoteShell;
import org.griddir.inspect.GridChoice;
import org.griddir.inspect.Overview;
import org.griddir.ldap.store.History;
import org.griddir.ldap.store.Revision;
import org.griddir.model.GridSource;
import org.griddir.report.GridPage;
import org.griddir.report.OverviewJson;
import org.griddir.report.OverviewTree;
import org.griddir.report.Style;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        description = "Show a grid at a glance: masters, groups and racks. With none named, every grid.")
final class ShowCommand extends Subcommand {
    private static final int RECENT_REVISIONS = 10;

    @Mixin
    GridArgument grid;

    @Mixin
    SourceOption source;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Write one self-contained page, with settings and recent history.")
    Optional<Path> html = Optional.empty();

    @Option(
            names = "--live",
            description = "Ask each host, through remote-shell, whether it is current, stale or down.")
    boolean live;

    @Option(
            names = "--host-timeout",
            paramLabel = "SECONDS",
            description = "After which a host counts as silent; 20 by default.")
    int timeoutSeconds = 20;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<Overview> overviews = read();
        overviews.forEach(
                overview -> overview.problems().forEach(problem -> note(Style.printable(problem.toString()))));
        Map<String, Map<String, HostAnswer>> answers = new TreeMap<>();
        if (live) {
            RemoteShell shell = new RemoteShell(settings(), seconds("--host-timeout", timeoutSeconds));
            overviews.stream()
                    .map(Overview::grid)
                    .forEach(one -> answers.put(one.name(), HostAnswer.from(one.hostsInService(), one.name(), shell)));
        }
        html.ifPresent(file -> writePage(
                file,
                overviews.get(0),
                answers.getOrDefault(overviews.get(0).grid().name(), Map.of())));
        if (json) {
            OverviewJson.print(overviews, answers, out());
        } else if (html.isEmpty()) {
            OverviewTree.print(overviews, answers, out(), terminal().style());
        }
        return DONE;
    }

    private List<Overview> read() {
        Optional<String> named = grid.orElseFrom(settings());
        try (GridSource grids = source.open(settings())) {
            return html.isPresent()
                    ? List.of(Overview.of(GridChoice.namedOrOnly(grids, named)))
                    : GridChoice.namedOrAll(grids, named).stream()
                            .map(grids::whole)
                            .map(Overview::of)
                            .toList();
        }
    }

    private void writePage(Path file, Overview overview, Map<String, HostAnswer> answers) {
        List<Revision> revisions = source.isFiles()
                ? List.of()
                : new GridEditor(settings())
                        .history(overview.grid().name(), RECENT_REVISIONS).steps().stream()
                                .map(History.Step::revision)
                                .toList();
        GridPage.write(
                file,
                overview,
                answers.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, host -> host.getValue().state())),
                revisions);
        note("Wrote " + file);
    }
}
