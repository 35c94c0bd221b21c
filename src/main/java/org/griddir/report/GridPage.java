package org.griddir.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.griddir.inspect.EntryValues;
import org.griddir.inspect.HostState;
import org.griddir.inspect.Overview;
import org.griddir.inspect.TracedValue;
import org.griddir.ldap.store.Revision;
import org.griddir.model.Declarations;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.secret.Secrets;

/** A grid as one HTML page that runs no script and loads nothing. */
public final class GridPage {
    private static final String FRAME = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Grid %s</title>
            <style>
            %s</style>
            %s</html>
            """;

    private final Overview overview;
    private final Html html = new Html();

    private GridPage(Overview overview) {
        this.overview = overview;
    }

    /**
     * Writes the page.
     *
     * @param states by host name; a host that has none is coloured by its roles
     * @param revisions newest first
     */
    public static void write(Path file, Overview overview, Map<String, HostState> states, List<Revision> revisions) {
        GridPage page = new GridPage(overview);
        page.addHeading();
        page.section("Hosts", new HostMap(overview, states, page.html)::add);
        page.section("Masters", page::addMasters);
        page.section("Settings", page::addEntries);
        if (!revisions.isEmpty()) {
            page.section("Recent changes", () -> page.addHistory(revisions));
        }
        try (InputStream style = Objects.requireNonNull(GridPage.class.getResourceAsStream("page.css"))) {
            Files.writeString(
                    file,
                    FRAME.formatted(
                            Html.escape(overview.grid().name()), new String(style.readAllBytes(), UTF_8), page.html));
        } catch (IOException e) {
            throw Failure.cannot("write the page", e);
        }
    }

    private void section(String title, Runnable content) {
        html.within("section", () -> {
            html.element("h2", title);
            content.run();
        });
    }

    private void addHeading() {
        html.within("h1", () -> html.text(overview.grid().name()).element("small", Phrases.summary(overview)));
        overview.grid().declarations().description().map(Secrets::shownText).ifPresent(text -> html.element("p", text));
        overview.problems().forEach(problem -> html.element("p.problem", Secrets.shownText(problem.toString())));
    }

    private void addMasters() {
        html.within("table", () -> {
            html.row("th", "Role", "Group", "Host", "Ports");
            overview.masters()
                    .forEach(master -> html.row(
                            "td", master.role().title(), master.group(), master.host(), Phrases.ports(master)));
        });
    }

    private void addEntries() {
        Grid grid = overview.grid();
        addEntry("grid " + grid.name(), "every host", grid.declarations(), EntryValues.ofGrid(grid));
        Map<String, EntryValues> values = EntryValues.ofGroups(grid);
        for (Group group : grid.groups()) {
            if (!Phrases.isOnlyARack(group)) {
                String about = Phrases.traits(group) + " · "
                        + Phrases.hosts(group.hosts().size()) + " · " + HostRanges.fold(group.hosts());
                addEntry(group.name(), about, group.declarations(), Objects.requireNonNull(values.get(group.name())));
            }
        }
    }

    private void addEntry(String name, String about, Declarations declared, EntryValues entry) {
        html.within("details", () -> {
            html.within("summary", () -> html.element("b", name).element("small", about));
            declared.description().map(Secrets::shownText).ifPresent(text -> html.element("p", text));
            html.element(
                    "p.note",
                    entry.sample()
                            .map(host -> "Everything that " + host + " gets:")
                            .orElse(
                                    entry.values().isEmpty()
                                            ? "This entry declares no value."
                                            : "What this entry declares:"));
            html.within("table.values", () -> entry.values().forEach(this::addValue));
        });
    }

    private void addValue(TracedValue value) {
        html.within(
                "tr",
                () -> html.within("td", value.file(), () -> html.text(value.name()))
                        .element("td", ExplainReport.shown(value.value()) + (value.isFinal() ? " (final)" : ""))
                        .within("td", () -> {
                            html.text(ExplainReport.describe(value.origin()));
                            value.overridden()
                                    .forEach(lower -> html.within(
                                            "div",
                                            () -> html.element("s", ExplainReport.shown(lower.value()))
                                                    .text(ExplainReport.describe(lower.origin()))));
                        }));
    }

    private void addHistory(List<Revision> revisions) {
        html.within("table", () -> {
            html.row("th", "Revision", "When (UTC)", "Who", "Why");
            revisions.forEach(revision -> html.row(
                    "td",
                    Long.toString(revision.number()),
                    revision.time()
                            .map(time -> time.truncatedTo(ChronoUnit.SECONDS)
                                    .toString()
                                    .replace('T', ' ')
                                    .replace("Z", ""))
                            .orElse(""),
                    revision.author(),
                    revision.message().orElse("")));
        });
    }
}
