package org.griddir.cli;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.change.GridEditor;
import org.griddir.model.Guard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "rollback", description = "Make a grid what it was at an earlier revision, as a new revision.")
final class RollbackCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "GRID", description = "The grid's name.")
    String grid = "";

    @Parameters(index = "1", paramLabel = "REVISION", description = "A number from griddir history.")
    long revision;

    @Mixin
    ConfirmOptions confirm = new ConfirmOptions();

    @Override
    public Integer call() {
        Set<Guard> allowed = confirm.validate();
        GridEditor changes = new GridEditor(settings());
        GridEditor.Earlier earlier = changes.earlier(grid, revision);
        CheckedGrids checked = new CheckedGrids(List.of(earlier.grid()), earlier.findings());
        checked.requirePassed(terminal());
        String why = "Rollback to revision " + revision
                + confirm.message.map(text -> ": " + text).orElse("");
        confirm.carryOut(
                List.of(changes.proposeRollback(earlier.grid())), allowed, changes, Optional.of(why), terminal());
        return DONE;
    }
}
