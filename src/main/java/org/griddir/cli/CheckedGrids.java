package org.griddir.cli;

import java.util.List;
import org.griddir.check.Findings;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.report.FindingsReport;

/** Grids that are about to be planned, with what their check found. */
record CheckedGrids(List<Grid> grids, Findings findings) {
    /** Shows the findings. Errors end the run; warnings do not. */
    void requirePassed(Terminal terminal) {
        FindingsReport.print(findings, terminal.err(), terminal.style());
        if (findings.hasErrors()) {
            throw Failure.wrong(
                    "the check found " + FindingsReport.summary(findings) + ", so nothing was planned or written.");
        }
    }
}
