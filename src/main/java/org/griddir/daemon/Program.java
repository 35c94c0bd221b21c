package org.griddir.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.griddir.model.Failure;

/**
 * One run of another program, in a session of its own: it has no terminal to misuse, and a signal meant for griddir
 * does not reach it. It inherits neither environment nor umask.
 */
final class Program {
    private static final String PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";
    private static final int MOST_OUTPUT = 64 << 20;

    private final ProcessBuilder builder;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private Duration patience = Duration.ofMinutes(30);

    Program(List<String> command, Map<String, String> variables) {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", "umask 022 && exec setsid \"$@\"", "sh"));
        words.addAll(command);
        builder = new ProcessBuilder(words).directory(new File("/")).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().put("PATH", PATH);
        builder.environment().putAll(variables);
    }

    Program killedAfter(Duration limit) {
        patience = limit;
        return this;
    }

    Outcome run() {
        builder.redirectInput(new File("/dev/null"));
        return run(output -> "");
    }

    /** The input is there from the start, so the program gets its answer even if griddir is killed before it asks. */
    Outcome runWithInput(String input) {
        return run(input, output -> "");
    }

    /** Each time the program has written more, the function gets all its output and gives what to type, if anything. */
    Outcome run(UnaryOperator<String> answer) {
        return run("", answer);
    }

    private Outcome run(String input, UnaryOperator<String> answer) {
        try {
            Process process = builder.start();
            try (InputStream from = process.getInputStream();
                    OutputStream to = process.getOutputStream()) {
                to.write(input.getBytes(UTF_8));
                to.flush();
                Stopwatch running = new Stopwatch();
                while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
                    if (collect(from)) {
                        to.write(answer.apply(output.toString(UTF_8)).getBytes(UTF_8));
                        to.flush();
                    }
                    if (running.isPast(patience)) {
                        process.destroyForcibly();
                    }
                }
                collect(from);
            }
            return new Outcome(process.exitValue(), output.toString(UTF_8));
        } catch (IOException e) {
            throw Failure.cannot("run a program", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failure.wrong("interrupted");
        }
    }

    // Never reads to the end of the stream, which something left running by the program may hold open.
    private boolean collect(InputStream from) throws IOException {
        byte[] more = from.readNBytes(from.available());
        if (output.size() > MOST_OUTPUT) {
            output.reset();
        }
        output.writeBytes(more);
        return more.length > 0;
    }
}
