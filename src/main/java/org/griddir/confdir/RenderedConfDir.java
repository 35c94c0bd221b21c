package org.griddir.confdir;

import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.Grid;

/** A host's or a client's conf dir, worked out and ready to be installed. */
public interface RenderedConfDir {
    Grid grid();

    /** Absent for a client. */
    Optional<String> host();

    Configuration properties();

    ConfDirContents contents();

    boolean isFromSavedCopy();

    /** Writes the conf dir and then the saved copy. Returns whether the conf dir changed. */
    boolean install();

    /** Like {@link #install}, but takes over a conf dir that griddir did not make. */
    boolean adopt();
}
