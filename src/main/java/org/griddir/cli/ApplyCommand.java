package org.griddir.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.griddir.change.GridEditor;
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
        wanted.check().requirePassed(terminal());
        GridEditor changes = new GridEditor(settings());
        confirm.carryOut(
                changes.propose(wanted.grids(), wanted.marks()), allowed, changes, confirm.message, terminal());
        return DONE;
    }
}
