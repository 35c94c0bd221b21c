package org.griddir.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.griddir.fleet.HostAnswer;
import org.griddir.inspect.HostSummary;
import org.griddir.inspect.Overview;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;

/** Grids at a glance, for programs. */
public final class OverviewJson {
    private OverviewJson() {}

    /** The live answers are by the name of the grid, for those whose hosts were asked. */
    public static void print(List<Overview> overviews, Map<String, Map<String, HostAnswer>> live, PrintStream out) {
        Json.print(
                out,
                json -> json.objects("grids", overviews, (fields, overview) -> {
                    addTo(fields, overview);
                    Optional.ofNullable(live.get(overview.grid().name()))
                            .ifPresent(answers -> fields.object("live", states -> LiveReport.addTo(states, answers)));
                }));
    }

    private static void addTo(Json json, Overview overview) {
        Grid grid = overview.grid();
        json.field("name", grid.name())
                .field(
                        "description",
                        grid.declarations()
                                .description()
                                .map(Secrets::shownText)
                                .orElse(null))
                .field("hadoopVersion", overview.version())
                .number("revision", grid.revision())
                .field("hostCount", overview.hosts().size())
                .objects("masters", overview.masters(), OverviewJson::addTo)
                .objects("groups", grid.groups(), OverviewJson::addTo)
                .objects(
                        "racks",
                        overview.racks().entrySet(),
                        (fields, rack) ->
                                addTo(fields.field("name", rack.getKey()), HostSummary.namesOf(rack.getValue())))
                .strings("decommissioned", grid.excluded().names());
    }

    private static void addTo(Json json, Overview.Master master) {
        json.field("role", master.role().title())
                .field("group", master.group())
                .field("host", master.host())
                .object(
                        "ports",
                        ports -> master.listeners().forEach(listener -> ports.field(listener.key(), listener.port())));
    }

    private static void addTo(Json json, Group group) {
        json.field("name", group.name())
                .strings("roles", Phrases.roles(group.roles()))
                .field("priority", group.priority())
                .field("rack", group.rack().orElse(null))
                .field(
                        "jobMaster",
                        group.jobMaster().map(Group.Reference::group).orElse(null));
        addTo(json, group.hosts());
    }

    private static void addTo(Json json, HostSet hosts) {
        json.field("hostCount", hosts.size()).field("hosts", HostRanges.fold(hosts));
    }
}
