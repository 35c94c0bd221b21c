package org.griddir.daemon;

import java.util.function.Consumer;
import org.griddir.hadoop.Daemon;

/**
 * Where a command says what it does, a line at a time.
 *
 * @param results what became of each daemon
 * @param notes all else
 */
public record Progress(Consumer<String> results, Consumer<String> notes) {
    void result(Daemon daemon, String what) {
        results.accept(daemon.label() + ": " + what);
    }

    void note(String text) {
        text.lines().forEach(notes);
    }
}
