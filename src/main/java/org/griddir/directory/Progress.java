package org.griddir.directory;

/** Hears how far a long piece of work has come. */
@FunctionalInterface
public interface Progress {
    Progress UNSEEN = (done, total) -> {};

    void reached(long done, long total);
}
