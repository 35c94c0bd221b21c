package org.griddir.change;

import java.util.Optional;
import org.griddir.model.Grid;
import org.griddir.model.HadoopVersion;
import org.griddir.model.HostSet;

/** How a grid that an author declares is kept. */
final class Stored {
    private Stored() {}

    /** With its Hadoop version stated, so that readers of a part of it need not infer that. */
    static Grid formOf(Grid declared, HostSet excluded) {
        return new Grid(
                declared.name(),
                declared.place(),
                declared.version()
                        .or(() -> Optional.of(HadoopVersion.of(declared).toString())),
                declared.admitListedOnly(),
                declared.declarations(),
                declared.groups(),
                Optional.empty(),
                excluded);
    }
}
