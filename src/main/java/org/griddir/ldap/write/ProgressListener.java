package org.griddir.ldap.write;

import java.time.Duration;

/** Is told how far a long piece of work has come. */
@FunctionalInterface
public interface ProgressListener {
    ProgressListener NONE = (done, total) -> {};

    void reached(long done, long total);

    /** Called at intervals, from another thread. The limit is that on each answer of the server. */
    default void stillWorking(Duration elapsed, Duration limit) {}
}
