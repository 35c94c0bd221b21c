package org.griddir.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.griddir.client.Client;
import org.griddir.client.Invocation;
import org.griddir.model.Failure;

/** Runs the program for which a client command stands. */
final class ProgramRunner {
    private ProgramRunner() {}

    /** The launcher waits for a script, so that it can become the program. Without it, the JVM has to stay. */
    static int run(Invocation invocation, Client client) {
        client.close();
        // The JVM has put this in the place of bytes that it could not decode.
        if (invocation.command().stream().anyMatch(word -> word.contains("\uFFFD"))) {
            throw Failure.usage("an argument is not UTF-8 text. Pass it to the program itself, after griddir env.");
        }
        String launcher = System.getProperty("griddir.handover");
        if (launcher == null) {
            return invocation.program().runInForeground();
        }
        try {
            Files.writeString(Path.of(launcher), invocation.script(), StandardOpenOption.WRITE);
            return Subcommand.DONE;
        } catch (IOException e) {
            throw Failure.cannot("run " + invocation.command().get(0), e);
        }
    }
}
