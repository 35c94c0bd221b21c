package org.griddir.daemon;

import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.griddir.os.ProgramResult;
import org.griddir.os.Stopwatch;
import org.griddir.spi.daemon.Daemon;
import org.griddir.spi.daemon.Launch;

/** A talk with one NameNode or DataNode through {@code dfsadmin -reconfig}. */
record Reconfiguration(Host host, Daemon daemon, Launch call) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static Optional<Reconfiguration> of(Host host, Daemon daemon) {
        return new AdminCalls(host.config())
                .reconfiguration(daemon)
                .map(call -> new Reconfiguration(host, daemon, call));
    }

    /** The daemon ignores every other key without a word. */
    Optional<Set<String>> keys() {
        ProgramResult listed = ask("properties");
        if (!listed.succeeded()) {
            host.progress().note(daemon.name() + ": does not say which settings it takes live." + listed.ending());
            return Optional.empty();
        }
        return Optional.of(
                listed.output().lines().filter(line -> line.matches("[\\w.-]+")).collect(Collectors.toSet()));
    }

    ProgramResult run() {
        // The daemon would read the whole list of its folders again, and make those of a disk that is not mounted.
        if (!host.storage().prepare(daemon, host.accounts().of(daemon)).isEmpty()) {
            return new ProgramResult(1, "one of its disks is not mounted");
        }
        ProgramResult outcome = ask("start");
        Stopwatch waiting = new Stopwatch();
        while (outcome.succeeded() && !outcome.output().contains(" and finished at ") && !waiting.isPast(PATIENCE)) {
            outcome = ask("status");
        }
        boolean done = outcome.output().contains(" and finished at ")
                && !outcome.output().contains("\nFAILED: ");
        return done ? outcome : new ProgramResult(1, outcome.output().replaceAll("(?m)^\\t(From|To): .*$", ""));
    }

    private ProgramResult ask(String step) {
        return new AdminTools(host, daemon).run(call.with(step));
    }
}
