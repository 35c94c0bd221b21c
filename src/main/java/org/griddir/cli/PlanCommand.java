package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.griddir.change.GridEditor;
import org.griddir.change.Plan;
import org.griddir.change.Proposal;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;
import org.griddir.report.FindingsReport;
import org.griddir.report.Json;
import org.griddir.report.PlanJson;
import org.griddir.report.PlanReport;
import org.griddir.report.RefusalReport;
import org.griddir.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Show what applying LDIF files would change, on which hosts, and what must restart.")
final class PlanCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The grids as they should be.")
    List<Path> files = new ArrayList<>();

    @Mixin
    SourceOption source = new SourceOption();

    @Option(names = "--exit-code", description = "Exit with 3 if anything would change.")
    boolean exitCode;

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Override
    public Integer call() {
        GridFiles wanted = GridFiles.read(files);
        // Planning takes as long as checking, so it begins beside it. Its result counts only if the check passes.
        Settings settings = settings();
        CompletableFuture<List<Proposal>> planning = CompletableFuture.supplyAsync(
                () -> source.isFiles() ? List.of() : new GridEditor(settings).propose(wanted.grids(), wanted.marks()),
                PlanCommand::inBackground);
        CheckedGrids checked = wanted.check();
        if (json && checked.findings().hasErrors()) {
            printJson(checked, List.of(), false);
        }
        checked.requirePassed(terminal());
        List<Proposal> proposals = resultOf(planning);
        List<Plan> plans = source.isFiles()
                ? Plan.between(LdifFiles.read(source.files).all(), checked.grids())
                : proposals.stream().map(Proposal::plan).toList();
        boolean changed =
                plans.stream().anyMatch(Plan::hasChanges) || proposals.stream().anyMatch(Proposal::isNeeded);
        if (json) {
            printJson(checked, plans, changed);
        } else {
            plans.forEach(new PlanReport(out(), terminal().style())::print);
        }
        proposals.forEach(proposal -> proposal.obstacle().ifPresent(this::noteRefusal));
        for (Plan plan : plans) {
            RefusalReport report = new RefusalReport(plan);
            plan.refusals().forEach(refusal -> noteRefusal(report.describe(refusal)));
        }
        return exitCode && changed ? DIFFERS : DONE;
    }

    private void noteRefusal(String reason) {
        note("griddir: apply would refuse: " + reason);
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "plan");
        thread.setDaemon(true);
        thread.start();
    }

    private static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Failure failure ? failure : e;
        }
    }

    private void printJson(CheckedGrids checked, List<Plan> plans, boolean changed) {
        Json.print(
                out(),
                top -> top.field("changed", changed)
                        .objects("grids", plans, PlanJson::addTo)
                        .object("check", check -> FindingsReport.addTo(check, checked.findings())));
    }
}
