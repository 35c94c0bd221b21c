package org.griddir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.griddir.model.Failure;

/** The question that a person at a terminal is asked before the directory is written. */
final class GoAhead {
    private GoAhead() {}

    /** Asks, and fails where there is nobody to ask. */
    static void require(Terminal terminal) {
        if (!terminal.interactive()) {
            throw Failure.usage("there is no terminal to ask at, so nothing was written. Give --yes to go ahead.");
        }
        ask(terminal);
    }

    /** Fails unless the answer is yes. */
    static void ask(Terminal terminal) {
        terminal.err().print("\nGo ahead? [y/N] ");
        terminal.err().flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8)).readLine();
            if (answer == null || !answer.strip().matches("(?i)y|yes")) {
                throw Failure.wrong("nothing was written.");
            }
        } catch (IOException e) {
            throw Failure.cannot("read the answer", e);
        }
    }
}
