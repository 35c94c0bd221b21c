package org.griddir.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.griddir.cli.Main;
import org.griddir.cli.Terminal;

/** One run of griddir inside the test's JVM, and what a user would have seen of it. */
public record Run(int exitCode, String out, String err) {
    public static Run griddir(Object... arguments) {
        return griddir(Map.of(), arguments);
    }

    /** No griddir.conf of the machine is read, unless the variables say otherwise. */
    public static Run griddir(Map<String, String> variables, Object... arguments) {
        Map<String, String> environment =
                new TreeMap<>(Map.of("PATH", System.getenv("PATH"), "GRIDDIR_CONFIG", "/dev/null"));
        environment.putAll(variables);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                environment,
                InputStream.nullInputStream(),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                false);
        int exitCode =
                Main.run(terminal, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a program to its end, with the given variables added to the test's own. */
    public static Run program(Map<String, String> variables, Object... command) {
        try {
            Path out = Files.createTempFile("run", ".out");
            Path err = Files.createTempFile("run", ".err");
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.of(command).map(String::valueOf).toList())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().putAll(variables);
            Process process = builder.start();
            process.getOutputStream().close();
            boolean ended = process.waitFor(10, TimeUnit.MINUTES);
            process.destroy();
            Run run = new Run(process.waitFor(), take(out), take(err));
            assertThat(ended).as("%s ended in time: %s", builder.command(), run).isTrue();
            return run;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    public Run succeeded() {
        return exitedWith(0);
    }

    public Run exitedWith(int expected) {
        assertThat(exitCode).as("exit code, after%n%s%s", out, err).isEqualTo(expected);
        return this;
    }

    private static String take(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        Files.delete(file);
        return text;
    }
}
