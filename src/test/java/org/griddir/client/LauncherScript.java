package org.griddir.client;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.griddir.testing.Run;

/** The real launcher, as a user with an empty home and no settings calls it. */
final class LauncherScript {
    static final Path PATH = Path.of("bootstrap/griddir").toAbsolutePath();
    static final Path HOOK = PATH.resolveSibling("hadoop-hook.sh");

    /** Words that a shell, picocli or a JVM would like to change. */
    static final List<String> AWKWARD = List.of(
            "two  words",
            "it's",
            "\"quoted\"",
            "*",
            "$(echo no)",
            "`echo no`",
            "back\\slash",
            "",
            "line\nbreak",
            "@pom.xml",
            "données",
            "--url",
            "-grid",
            "--");

    private LauncherScript() {}

    static Map<String, String> variables(Path home, String... namesAndValues) {
        Map<String, String> variables = new TreeMap<>(
                Map.of("HOME", home.toString(), "XDG_CACHE_HOME", "", "GRIDDIR_CONFIG", "/dev/null", "LC_ALL", "C"));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            variables.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return variables;
    }

    /** Runs a script, which comes from a file because this JVM's locale may not pass on all its letters. */
    static Run bash(Map<String, String> variables, String script) {
        try {
            Path file =
                    Files.writeString(Files.createTempFile(Path.of(variables.get("HOME")), "script", ".sh"), script);
            return Run.program(variables, "bash", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String bracketed(List<String> words) {
        return words.stream().map(word -> "[" + word + "]").collect(joining());
    }
}
