package org.griddir.change;

import java.util.Optional;
import org.griddir.config.Value;
import org.griddir.model.Grid;

/** How many copies a grid's clients make of each block. */
public final class Replication {
    private static final int HADOOPS_OWN = 3;

    private Replication() {}

    public static int of(Grid grid) {
        return ClientEffects.configurationOf(grid, Optional.empty())
                .flatMap(properties ->
                        properties.readBy("hdfs").get("dfs.replication").map(Value::text))
                .map(String::strip)
                .filter(count -> count.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .orElse(HADOOPS_OWN);
    }
}
