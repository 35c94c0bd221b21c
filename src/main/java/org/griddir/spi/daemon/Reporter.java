package org.griddir.spi.daemon;

import java.util.function.Consumer;

/**
 * Where a command says what it does, a line at a time.
 *
 * @param results what became of each daemon
 * @param notes all else
 */
public record Reporter(Consumer<String> results, Consumer<String> notes) {
    public void result(Daemon daemon, String what) {
        results.accept(daemon.name() + ": " + what);
    }

    public void note(String text) {
        text.lines().forEach(notes);
    }
}
