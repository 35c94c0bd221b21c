package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.griddir.change.Changes;
import org.griddir.change.Proposal;
import org.griddir.model.Guard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "apply", description = "Check, plan, ask, then make each grid in the files equal to them.")
final class ApplyCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "The grids as they should be.")
    List<Path> files = new ArrayList<>();

    @Mixin
    ConfirmOptions confirm = new ConfirmOptions();

    @Override
    public Integer call() {
        Set<Guard> allowed = confirm.validate();
        GridFiles wanted = GridFiles.read(files);
        CheckedGrids checked = wanted.check();
        if (checked.failsOnlyOnDefaultStorage()) {
            // A misspelt key looks like that, and what it would cost matters more than where the data would go.
            for (Proposal proposal : new Changes(settings()).propose(wanted.grids(), wanted.marks())) {
                ConfirmOptions.refusalsOf(proposal, allowed).forEach(refusal -> note("griddir: " + refusal));
            }
        }
        checked.requirePassed(terminal());
        Changes changes = new Changes(settings());
        confirm.carryOut(
                changes.propose(wanted.grids(), wanted.marks()), allowed, changes, confirm.message, terminal());
        return DONE;
    }
}
