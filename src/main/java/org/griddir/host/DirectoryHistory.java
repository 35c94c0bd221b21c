package org.griddir.host;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.griddir.ldap.write.GridStore;
import org.griddir.ldif.GridDn;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;
import org.griddir.model.Problems;
import org.griddir.settings.Settings;
import org.griddir.spi.host.GridHistory;

/** Reads a grid's history with the host's own account. It opens no connection until it is asked. */
public record DirectoryHistory(Settings settings) implements GridHistory {
    @Override
    public List<AllowedDrop> allowedDrops(String grid, long after, long upTo) {
        return new GridStore(settings).allowedDrops(grid, after, upTo);
    }

    @Override
    public Stream<Grid> revisionsOf(Grid grid) {
        if (grid.revision().isEmpty()) {
            return Stream.empty();
        }
        GridStore store = new GridStore(settings);
        GridDn dn = store.get(grid.name()).dn();
        return LongStream.iterate(grid.revision().get(), number -> number > 0, number -> number - 1)
                .mapToObj(number -> store.snapshot(dn, number))
                .flatMap(Optional::stream)
                .map(content -> content.toGrid(dn, new Problems()));
    }
}
