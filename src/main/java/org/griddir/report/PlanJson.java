package org.griddir.report;

import java.util.Locale;
import org.griddir.change.Difference;
import org.griddir.change.Fact;
import org.griddir.change.Plan;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;
import org.griddir.secret.Secrets;

/** A plan for programs. */
public final class PlanJson {
    private PlanJson() {}

    public static void addTo(Json json, Plan plan) {
        json.field("grid", plan.grid())
                .field("new", plan.isNew())
                .number("revision", plan.revision())
                .field("changed", plan.hasChanges())
                .objects(
                        "hosts",
                        plan.hosts(),
                        (block, on) -> hosts(block, on.hosts())
                                .objects(
                                        "changes",
                                        on.effects(),
                                        (change, effect) -> difference(change, effect.difference())
                                                .field("restart", effect.needsRestart())
                                                .field("live", effect.isLive())))
                .objects(
                        "clients",
                        plan.clients(),
                        (block, clients) -> block.strings("jobMasters", clients.jobMasters())
                                .objects("changes", clients.differences(), PlanJson::difference))
                .objects(
                        "daemons",
                        plan.daemons(),
                        (daemon, step) -> hosts(
                                daemon.field("action", step.action().name().toLowerCase(Locale.ROOT))
                                        .field("daemon", step.daemon().name()),
                                step.hosts()))
                .objects(
                        "warnings",
                        plan.hazards(),
                        (warning, hazard) -> hosts(
                                        warning.field("kind", hazard.kind().label()), hazard.hosts())
                                .field("message", Secrets.shownText(hazard.message())))
                .objects(
                        "refusals",
                        plan.refusals(),
                        (block, refusal) -> hosts(
                                        block.field("allow", refusal.guard().label()), refusal.hosts())
                                .field("message", refusal.message()))
                .objects("reverts", plan.reverts(), new RefusalReport(plan)::addTo)
                .objects("edits", plan.edits(), EditsReport.of(plan)::addTo);
    }

    private static Json hosts(Json json, HostSet hosts) {
        return json.field("hosts", hosts.isEmpty() ? "" : HostRanges.fold(hosts))
                .field("count", hosts.size());
    }

    private static Json difference(Json json, Difference difference) {
        Fact.Name name = difference.name();
        json.field("kind", name.kind().name().toLowerCase(Locale.ROOT))
                .field("name", name.key())
                .field("old", difference.before().map(Fact::shown).orElse(null))
                .field("new", difference.after().map(Fact::shown).orElse(null));
        return name.kind() != Fact.Kind.PROPERTY
                ? json
                : json.field("file", name.file())
                        .field(
                                "oldFinal",
                                difference.before().filter(Fact::isFinal).isPresent())
                        .field(
                                "newFinal",
                                difference.after().filter(Fact::isFinal).isPresent());
    }
}
