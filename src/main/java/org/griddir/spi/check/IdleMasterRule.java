package org.griddir.spi.check;

import org.griddir.model.Group;
import org.griddir.model.Problems;
import org.griddir.model.Role;

/** A master that no worker reports to. */
public final class IdleMasterRule {
    private IdleMasterRule() {}

    public static void report(Group master, Role worker, String effect, Problems problems) {
        problems.warning(
                "no-workers",
                master.place(),
                "no " + worker.title() + " reports to " + master.name() + ", so " + effect
                        + ". Add hosts with objectClass " + worker.objectClass() + ".");
    }
}
