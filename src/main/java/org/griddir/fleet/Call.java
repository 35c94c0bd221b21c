package org.griddir.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.griddir.model.Failure;
import org.griddir.os.ProgramResult;

/** Runs a program with no input, for a limited time. */
final class Call {
    private static final int TIMED_OUT = 124;
    private static final int MOST_OUTPUT = 64 << 20;

    private Call() {}

    // The output goes to a file, because a shared ssh connection can hold a pipe open long after the command.
    static ProgramResult run(ProcessBuilder builder, Duration limit) {
        try {
            Path output = Files.createTempFile("griddir", ".out");
            try (InputStream written = Files.newInputStream(output, StandardOpenOption.READ)) {
                Process process = builder.redirectInput(new File("/dev/null"))
                        .redirectErrorStream(true)
                        .redirectOutput(output.toFile())
                        .start();
                if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
                    Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                            .toList()
                            .forEach(ProcessHandle::destroyForcibly);
                    return new ProgramResult(
                            TIMED_OUT,
                            new String(written.readNBytes(MOST_OUTPUT), UTF_8) + "\nno answer within "
                                    + limit.toSeconds() + " s");
                }
                return new ProgramResult(process.exitValue(), new String(written.readNBytes(MOST_OUTPUT), UTF_8));
            } finally {
                Files.delete(output);
            }
        } catch (IOException e) {
            throw Failure.cannot("run a program", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failure.wrong("interrupted");
        }
    }
}
