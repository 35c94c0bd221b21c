package org.griddir.inspect;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;
import org.griddir.model.GridSource;
import org.griddir.model.WholeGrid;

/** Which grids a command means when it may name none. */
public final class GridChoice {
    private GridChoice() {}

    public static List<String> namedOrAll(GridSource source, Optional<String> named) {
        List<String> names = named.map(List::of).orElseGet(source::gridNames);
        if (names.isEmpty()) {
            throw Failure.unreadable(
                    "no grid can be seen. Check the base DN, and that this account may read below it.");
        }
        return names;
    }

    public static WholeGrid namedOrOnly(GridSource source, Optional<String> named) {
        List<String> names = namedOrAll(source, named);
        if (names.size() > 1) {
            throw Failure.usage("name one of the grids: " + String.join(", ", names));
        }
        return source.whole(names.get(0));
    }
}
