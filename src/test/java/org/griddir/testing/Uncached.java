package org.griddir.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Runs of griddir that have no saved copy to fall back on, and leave none. */
public final class Uncached {
    private Uncached() {}

    public static Run griddir(Object... arguments) {
        return griddir(Map.of(), arguments);
    }

    public static Run griddir(Map<String, String> variables, Object... arguments) {
        return inNewHome(variables, all -> Run.griddir(all, arguments));
    }

    public static Run program(Map<String, String> variables, List<?> command) {
        return inNewHome(variables, all -> Run.program(all, command.toArray()));
    }

    private static Run inNewHome(Map<String, String> variables, Function<Map<String, String>, Run> run) {
        Path home = Scratch.folder("home");
        Map<String, String> all = new TreeMap<>(variables);
        all.putAll(Map.of(
                "XDG_CACHE_HOME",
                home + "/cache",
                "GRIDDIR_STATE_DIR",
                home + "/state",
                "GRIDDIR_LOCAL_DIR",
                home + "/local"));
        try {
            return run.apply(all);
        } finally {
            Scratch.delete(home);
        }
    }
}
