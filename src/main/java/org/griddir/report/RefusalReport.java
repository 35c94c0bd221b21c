package org.griddir.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.griddir.change.Plan;
import org.griddir.change.Preview;
import org.griddir.change.Revert;
import org.griddir.ldap.store.Revision;
import org.griddir.model.Bytes;
import org.griddir.secret.Secrets;
import org.griddir.spi.change.Refusal;

/** Why a plan is refused, and which earlier changes it undoes. */
public final class RefusalReport {
    private static final int MAX_LISTED = 20;

    private final Plan plan;
    private final EditsReport edits;

    RefusalReport(Plan plan) {
        this.plan = plan;
        this.edits = EditsReport.of(plan);
    }

    /** Each reason why the grids would not be written, as a sentence that can follow the program's name. */
    public static List<String> objections(Preview preview) {
        List<String> objections = new ArrayList<>(preview.obstacles());
        for (Plan plan : preview.plans()) {
            for (Refusal refusal : plan.refusals()) {
                objections.add(new RefusalReport(plan).describe(refusal));
            }
        }
        return objections;
    }

    private String describe(Refusal refusal) {
        StringBuilder text = new StringBuilder(Style.printable("in grid " + plan.grid() + ", " + refusal.message()
                + " If you mean it, give " + refusal.guard().flag()));
        text.append(refusal.guard().isLiftedByForce() ? " or --force." : ".");
        if (refusal.guard().equals(Revert.GUARD)) {
            revertLines().forEach(line -> text.append("\n  ").append(line));
        }
        return text.toString();
    }

    List<String> revertLines() {
        List<Revert> reverts = plan.reverts();
        List<String> lines = new ArrayList<>();
        for (Revert revert : reverts.subList(0, Math.min(reverts.size(), MAX_LISTED))) {
            lines.add(Style.printable(revert.entry() + ", " + revert.values().attribute() + ": "
                    + listed(revert, revert.values().removed()) + " -> "
                    + listed(revert, revert.values().added()) + " undoes " + sourceOf(revert)));
        }
        if (reverts.size() > MAX_LISTED) {
            lines.add("and " + (reverts.size() - MAX_LISTED) + " more; plan --json lists them all");
        }
        return lines;
    }

    void addTo(Json json, Revert revert) {
        Optional<Revision> revision = revert.revision();
        json.field("entry", revert.entry())
                .field("attribute", revert.values().attribute().ldapName())
                .strings("removed", shown(revert, revert.values().removed()))
                .strings("added", shown(revert, revert.values().added()))
                .number("revision", revision.map(Revision::number))
                .field("author", revision.map(Revision::author).orElse(null))
                .field("source", sourceOf(revert));
    }

    private static String sourceOf(Revert revert) {
        if (revert.revision().isEmpty()) {
            return "an edit made outside griddir";
        }
        Revision revision = revert.revision().get();
        if (revert.since() < revision.number()) {
            return "one of revisions " + revert.since() + " to " + revision.number();
        }
        String source = "revision " + revision.number() + " by " + revision.author();
        if (revision.message().isPresent()) {
            source += " (" + Secrets.shownText(revision.message().get()) + ")";
        }
        return source;
    }

    private String listed(Revert revert, List<Bytes> values) {
        return values.isEmpty() ? "(none)" : String.join(", ", shown(revert, values));
    }

    private List<String> shown(Revert revert, List<Bytes> values) {
        return edits.shown(revert.entry(), revert.values().attribute(), values);
    }
}
