package org.griddir.service.hadoop.check;

import org.griddir.config.Value;
import org.griddir.model.Problems;

/** A switch from which griddir works out a master's daemons and keys, and which it must therefore be able to read. */
public final class FailoverSwitch {
    private FailoverSwitch() {}

    /** A known value that is neither true nor false has its finding from {@link TypeRules}. */
    public static void check(Value value, Problems problems) {
        if (!value.isKnown()) {
            problems.error(
                    "failover",
                    value.place(),
                    value
                            + " is neither true nor false, because nothing in the grid fills in its reference. griddir would take"
                            + " it for its default, and might set up no failover. Set what it refers to, or write true or false.");
        }
    }
}
