package org.griddir.doctor;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.griddir.host.daemon.DaemonEnvironment;
import org.griddir.model.Place;
import org.griddir.model.Problems;
import org.griddir.os.ProgramResult;

/** Asks a daemon's own Java whether it takes the daemon's options. */
record JvmOptionCheck(DaemonEnvironment daemon, Problems problems) {
    private static final Pattern CHECKED_BY_JAVA =
            Pattern.compile("-X.+|-d(32|64)|-Djava\\.(ext|endorsed)\\.dirs=.*|--[\\w-]+=.+");

    /** These would write a file, open a port, run a command or take the memory of the daemon that may be running. */
    private static final Pattern HAS_AN_EFFECT = Pattern.compile(
            "-X(log|run|debug|share|ms).*|-XX:[+-]?(On\\w+|\\w*(File|Path|Dump|Archive|Recording|PreTouch|Pages|Management|Pause(At|On))\\w*"
                    + "|Flags|Log\\w+|InitialHeapSize|InitialRAM\\w+)(=.*|:.*)?");

    void run(List<String> variables) {
        List<String> options = new ArrayList<>();
        for (String variable : variables) {
            for (String word : daemon.variable(variable).split("\\s+")) {
                if (CHECKED_BY_JAVA.matcher(word).matches()
                        && !HAS_AN_EFFECT.matcher(word).matches()) {
                    options.add(word);
                }
            }
        }
        if (options.isEmpty()) {
            return;
        }
        ProgramResult result = daemon.javaVersion(options);
        if (!result.succeeded() && daemon.javaVersion(List.of()).succeeded()) {
            problems.error(
                    "jvm-option",
                    Place.of(daemon.daemon().name()),
                    "its Java refuses the options in " + String.join(" and ", variables) + ". Correct them."
                            + result.ending());
        }
    }
}
