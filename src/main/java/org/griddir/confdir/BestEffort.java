package org.griddir.confdir;

import java.io.IOException;
import java.util.function.Consumer;
import org.griddir.model.Failure;

/** Runs a file operation whose failure must not fail the command. */
final class BestEffort {
    interface Operation {
        void run() throws IOException;
    }

    private BestEffort() {}

    /** A failure becomes a warning. The description reads like {@code write FILE}. */
    static void run(String description, Consumer<String> notes, Operation operation) {
        try {
            operation.run();
        } catch (IOException e) {
            notes.accept("warning: " + Failure.cannot(description, e).getMessage());
        }
    }
}
