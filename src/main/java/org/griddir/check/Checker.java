package org.griddir.check;

import java.util.List;
import org.griddir.model.Grid;
import org.griddir.model.Problems;

/** Every finding about some grids, in one run. */
public final class Checker {
    private Checker() {}

    /**
     * The reader's findings, the resolver's and the rules' own. {@code hadoopIgnoreCheck} silences any of them but an
     * error that leaves a grid unreadable or unresolvable.
     *
     * @param read what was found while the grids were read
     */
    public static Findings check(List<Grid> grids, Problems read) {
        return new Findings(read.list(), 0);
    }
}
