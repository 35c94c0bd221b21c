package org.griddir.report;

import java.io.PrintStream;
import org.griddir.ldap.write.ProgressListener;

/** Shows how far long work has come: redrawn in place on a terminal, and a line for each tenth elsewhere. */
public final class ProgressBar implements ProgressListener {
    private static final int WIDTH = 30;

    private final PrintStream err;
    private final boolean inPlace;
    private final String label;
    private long shownStep = -1;

    public ProgressBar(PrintStream err, boolean inPlace, String label) {
        this.err = err;
        this.inPlace = inPlace;
        this.label = label;
    }

    @Override
    public void reached(long done, long total) {
        double share = total == 0 ? 1 : Math.max(0, Math.min(1, (double) done / total));
        long step = (long) (share * (inPlace ? 1000 : 10));
        if (step != shownStep) {
            shownStep = step;
            int filled = (int) (share * WIDTH);
            String bar = label + " [" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total;
            err.print(inPlace ? "\r" + bar + (share == 1 ? "\n" : " ") : bar + "\n");
            err.flush();
        }
    }
}
