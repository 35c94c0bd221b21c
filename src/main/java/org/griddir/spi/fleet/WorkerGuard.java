package org.griddir.spi.fleet;

import org.griddir.model.Failure;
import org.griddir.model.HostSet;

/** Keeps a roll from stopping workers that the service cannot spare. A method stops the roll by throwing a {@link Failure}. */
public interface WorkerGuard {
    /**
     * Called once, before the batches are planned.
     *
     * @param due the hosts on which the worker is to restart, which may be none
     * @param batchSize the most hosts that the operator wants in a batch
     */
    BatchLimit survey(HostSet due, int batchSize);

    /** Returns when these workers, which are running, can be spared together. */
    void prepareRestart(HostSet batch);

    /** Returns when the workers that have restarted do their work again. */
    void awaitHealthy(HostSet batch);
}
