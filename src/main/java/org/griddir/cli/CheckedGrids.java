package org.griddir.cli;

import java.nio.file.Path;
import java.util.List;
import org.griddir.change.Changes;
import org.griddir.change.Proposal;
import org.griddir.check.Checker;
import org.griddir.check.Findings;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.report.FindingsReport;

/** Grids that are about to be planned, with what their check found. */
record CheckedGrids(List<Grid> grids, Findings findings) {
    static CheckedGrids read(List<Path> files) {
        Problems problems = new Problems();
        List<Grid> grids = LdifFiles.read(files, problems).all();
        return new CheckedGrids(grids, Checker.check(grids, problems));
    }

    /** Shows the findings. Errors end the run; warnings do not. */
    void requirePassed(Terminal terminal) {
        FindingsReport.print(findings, terminal.err(), terminal.style());
        if (findings.hasErrors()) {
            throw Failure.wrong(
                    "the check found " + FindingsReport.summary(findings) + ", so nothing was planned or written.");
        }
    }

    List<Proposal> proposals(Changes changes) {
        return grids.stream().map(changes::propose).toList();
    }
}
