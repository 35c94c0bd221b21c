package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.griddir.change.Changes;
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
        CheckedGrids checked = CheckedGrids.read(files);
        checked.requirePassed(terminal());
        Changes changes = new Changes(settings());
        confirm.carryOut(checked.proposals(changes), changes, confirm.message, terminal());
        return DONE;
    }
}
