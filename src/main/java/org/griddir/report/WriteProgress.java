package org.griddir.report;

import java.io.PrintStream;
import java.time.Duration;
import org.griddir.ldap.write.ProgressListener;

/** Shows the writing of a change: a bar if it has many entries, and a line whenever the server keeps it waiting. */
public final class WriteProgress implements ProgressListener {
    private static final int EDITS_WORTH_A_BAR = 200;

    private final PrintStream err;
    private final String grid;
    private final ProgressBar bar;
    private boolean barMoved;

    public WriteProgress(PrintStream err, boolean inPlace, String grid) {
        this.err = err;
        this.grid = Style.printable(grid);
        this.bar = new ProgressBar(err, inPlace, "Writing " + this.grid);
    }

    @Override
    public synchronized void reached(long done, long total) {
        if (total >= EDITS_WORTH_A_BAR) {
            bar.reached(done, total);
            barMoved = true;
        }
    }

    @Override
    public synchronized void stillWorking(Duration elapsed, Duration limit) {
        if (!barMoved) {
            err.println("Still writing grid " + grid + " after " + elapsed.toSeconds() + " s. The server has up to "
                    + limit.toSeconds() + " s for each request.");
        }
        barMoved = false;
    }
}
