package org.griddir.spi.host;

import java.util.List;
import java.util.stream.Stream;
import org.griddir.model.AllowedDrop;
import org.griddir.model.Grid;

/** What the directory remembers of a grid. Each call asks it, and is a {@link org.griddir.model.Failure} in an outage. */
public interface GridHistory {
    /** That of grids which are read from files. */
    GridHistory NONE = new GridHistory() {
        @Override
        public List<AllowedDrop> allowedDrops(String grid, long after, long upTo) {
            return List.of();
        }

        @Override
        public Stream<Grid> revisionsOf(Grid grid) {
            return Stream.empty();
        }
    };

    /** The storage that the revisions after one, up to and including another, were allowed to drop. */
    List<AllowedDrop> allowedDrops(String grid, long after, long upTo);

    /** The grid as each recorded revision had it, newest first. Each is read when the stream gets to it. */
    Stream<Grid> revisionsOf(Grid grid);
}
