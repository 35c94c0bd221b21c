package org.griddir.cli;

import java.util.List;
import java.util.function.Supplier;
import org.griddir.change.DeclaredGrids;
import org.griddir.change.Preview;
import org.griddir.check.Findings;
import org.griddir.model.Failure;
import org.griddir.report.FindingsReport;
import org.griddir.report.RefusalReport;

/** The check that plan, apply and rollback run first. */
final class CheckGate {
    private CheckGate() {}

    /** Shows the findings. Errors end the run; warnings do not. The preview is asked only if it would explain the errors. */
    static void pass(Findings findings, Supplier<Preview> preview, Terminal terminal) {
        FindingsReport.print(findings, terminal.err(), terminal.style());
        if (DeclaredGrids.failsOnlyOnDefaultStorage(findings)) {
            printObjections(preview, terminal);
        }
        if (findings.hasErrors()) {
            throw Failure.wrong(
                    "the check found " + FindingsReport.summary(findings) + ", so nothing was planned or written.");
        }
    }

    private static void printObjections(Supplier<Preview> preview, Terminal terminal) {
        List<String> objections;
        try {
            objections = RefusalReport.objections(preview.get());
        } catch (Failure unplannable) {
            // The check's errors are the answer, and need no directory.
            return;
        }
        for (String objection : objections) {
            terminal.err().println("griddir: " + objection);
        }
    }
}
