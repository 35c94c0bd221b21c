package org.griddir.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.WholeGrid;

/** Grids from a few lines of LDIF. */
public final class Ldif {
    private Ldif() {}

    public static WholeGrid grid(String text) {
        List<WholeGrid> grids = LdifFiles.parse(Path.of("test.ldif"), text).list();
        assertThat(grids).hasSize(1);
        return grids.get(0);
    }
}
