package org.griddir.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.change.GridEditor;
import org.griddir.change.Proposal;
import org.griddir.ldap.write.ProgressListener;
import org.griddir.model.Failure;
import org.griddir.model.Guard;
import org.griddir.report.PlanReport;
import org.griddir.report.RefusalReport;
import org.griddir.report.Style;
import org.griddir.report.WriteProgress;
import org.griddir.secret.Secrets;
import org.griddir.spi.change.Refusal;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What apply and rollback share: they show the plans, refuse or ask, and then write. */
final class ConfirmOptions {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask. Needed where there is no terminal.")
    boolean yes;

    @Option(
            names = "--force",
            description = "Take over an unfinished change; remove DataNodes that were not decommissioned.")
    boolean force;

    @Option(
            names = {"-m", "--message"},
            paramLabel = "TEXT",
            description = "Why; history shows it.")
    Optional<String> message = Optional.empty();

    @Option(names = "--new-revision", description = "Record a revision even if nothing differs, as after a restore.")
    boolean newRevision;

    @Mixin
    AllowOption allow = new AllowOption();

    /** Fails for flags that cannot be used. Returns the guards that they lift. */
    Set<Guard> validate() {
        if (message.isPresent() && Secrets.inText(message.get())) {
            throw Failure.usage(
                    "the message holds a secret, and everyone who can read the grid can read its history. Leave the secret out of -m.");
        }
        Set<Guard> allowed = allow.among(
                Guard.STORAGE_DROPPED,
                Guard.NAMENODE_MOVED,
                Guard.JOURNALNODE_REMOVED,
                Guard.DATANODES_REMOVED,
                Guard.REVERT,
                Guard.SHARED_HOST);
        if (force) {
            allowed.add(Guard.DATANODES_REMOVED);
        }
        return allowed;
    }

    void carryOut(
            List<Proposal> proposals, Set<Guard> allowed, GridEditor changes, Optional<String> why, Terminal terminal) {
        PlanReport report = new PlanReport(terminal.out(), terminal.style());
        proposals.forEach(proposal -> report.print(proposal.plan()));
        List<String> objections = new ArrayList<>();
        for (Proposal proposal : proposals) {
            if (!force) {
                proposal.obstacle().ifPresent(objections::add);
            }
            RefusalReport refusals = new RefusalReport(proposal.plan());
            for (Refusal refusal : proposal.plan().refusals()) {
                if (!allowed.contains(refusal.guard())) {
                    objections.add(refusals.describe(refusal));
                }
            }
        }
        if (!objections.isEmpty()) {
            throw Failure.wrong(String.join("\ngriddir: ", objections) + "\nNothing was written.");
        }
        List<Proposal> needed = proposals.stream()
                .filter(proposal -> newRevision || proposal.isNeeded())
                .toList();
        if (!needed.isEmpty() && !yes) {
            ask(terminal);
        }
        for (Proposal proposal : needed) {
            String grid = Style.printable(proposal.plan().grid());
            ProgressListener progress = new WriteProgress(
                    terminal.err(), terminal.interactive(), proposal.plan().grid());
            long revision = changes.carryOut(proposal, why, progress);
            terminal.out().println("\nGrid " + grid + " is now at revision " + revision + ".");
        }
    }

    private static void ask(Terminal terminal) {
        if (!terminal.interactive()) {
            throw Failure.usage("there is no terminal to ask at, so nothing was written. Give --yes to go ahead.");
        }
        GoAhead.ask(terminal);
    }
}
