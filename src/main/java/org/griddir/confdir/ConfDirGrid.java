package org.griddir.confdir;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.griddir.config.ConfLayout;
import org.griddir.model.Failure;

/** Reads from a conf dir's hadoop-env.sh for which grid griddir wrote it, be it a host's or a client's. */
public final class ConfDirGrid {
    /** A host's file that has no hook names its grid only in the ident string. */
    private static final Pattern GRID_LINE =
            Pattern.compile("(?m)export (?:GRIDDIR_GRID|HADOOP_IDENT_STRING)=(['\"]?)(.+)\\1$");

    private ConfDirGrid() {}

    /** Empty for a dir that griddir did not write. */
    public static Optional<String> of(Path confDir) {
        Path file = confDir.resolve(ConfLayout.ENV_SCRIPT);
        if (!Files.isReadable(file)) {
            return Optional.empty();
        }
        String script;
        try {
            script = new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw Failure.cannot("read " + file, e);
        }
        int start = script.lastIndexOf("# Written by griddir.");
        if (start < 0) {
            return Optional.empty();
        }
        Optional<String> grid = Optional.empty();
        Matcher line = GRID_LINE.matcher(script.substring(start));
        while (line.find()) {
            grid = Optional.of(line.group(2).replace("'\\''", "'"));
        }
        return grid;
    }
}
