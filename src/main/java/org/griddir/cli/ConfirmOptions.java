package org.griddir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Optional;
import org.griddir.change.Changes;
import org.griddir.change.Proposal;
import org.griddir.directory.Progress;
import org.griddir.model.Failure;
import org.griddir.report.PlanReport;
import org.griddir.report.ProgressBar;
import org.griddir.report.Style;
import picocli.CommandLine.Option;

/** What apply and rollback share: they show the plans, refuse or ask, and then write. */
final class ConfirmOptions {
    private static final int EDITS_WORTH_A_BAR = 200;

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

    void carryOut(List<Proposal> proposals, Changes changes, Optional<String> why, Terminal terminal) {
        PlanReport report = new PlanReport(terminal.out(), terminal.style());
        proposals.forEach(proposal -> report.print(proposal.plan()));
        List<String> objections = proposals.stream()
                .flatMap(proposal -> proposal.objections().stream())
                .toList();
        if (!objections.isEmpty() && !force) {
            throw Failure.wrong(String.join("\ngriddir: ", objections) + " Nothing was written.");
        }
        List<Proposal> needed = proposals.stream().filter(Proposal::isNeeded).toList();
        if (!needed.isEmpty() && !yes) {
            ask(terminal);
        }
        for (Proposal proposal : needed) {
            String grid = Style.printable(proposal.plan().grid());
            Progress progress = proposal.plan().edits().size() < EDITS_WORTH_A_BAR
                    ? Progress.UNSEEN
                    : new ProgressBar(terminal.err(), terminal.interactive(), "Writing " + grid);
            long revision = changes.carryOut(proposal, why, progress);
            terminal.out().println("\nGrid " + grid + " is now at revision " + revision + ".");
        }
    }

    private static void ask(Terminal terminal) {
        if (!terminal.interactive()) {
            throw Failure.usage("there is no terminal to ask at, so nothing was written. Give --yes to go ahead.");
        }
        terminal.err().print("\nGo ahead? [y/N] ");
        terminal.err().flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8)).readLine();
            if (answer == null || !answer.strip().matches("(?i)y|yes")) {
                throw Failure.wrong("nothing was written.");
            }
        } catch (IOException e) {
            throw Failure.cannot("read the answer", e);
        }
    }
}
