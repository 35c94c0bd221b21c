package org.griddir.render;

import java.nio.file.Path;
import java.util.Optional;

/**
 * The paths that hadoop-env.sh hands to Hadoop's scripts. Each Unix user has a folder of its own name in the pid and
 * log roots, and the ident string in pid and log file names is the grid's name.
 *
 * @param hook the script that gives the {@code hadoop} command its grid forms
 */
public record RunLayout(Path stateDir, Optional<Path> hook) {
    public Path pidRoot() {
        return stateDir.resolve("run");
    }

    /** Used where nothing sets {@code HADOOP_LOG_DIR}. */
    public Path logRoot() {
        return stateDir.resolve("log");
    }

    public static String identOf(String grid) {
        return grid.replaceAll("[^A-Za-z0-9_.-]", "_");
    }
}
