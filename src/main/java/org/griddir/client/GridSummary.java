package org.griddir.client;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.griddir.config.Property;
import org.griddir.model.Failure;
import org.griddir.model.Grid;
import org.griddir.model.Group;
import org.griddir.model.HadoopVersion;
import org.griddir.resolve.Resolver;

/** What a person who must choose a grid wants to know of it. */
public record GridSummary(
        String name,
        String version,
        Optional<String> fileSystem,
        List<String> jobMasters,
        Optional<String> description) {
    static GridSummary of(Grid grid, Consumer<String> notes) {
        return new GridSummary(
                grid.name(),
                grid.version().orElseGet(() -> HadoopVersion.of(grid).toString()),
                fileSystemOf(grid, notes),
                grid.jobMasters().stream().map(Group::name).toList(),
                grid.declarations().description());
    }

    private static Optional<String> fileSystemOf(Grid grid, Consumer<String> notes) {
        try {
            return Resolver.forClient(grid, Optional.empty())
                    .configuration()
                    .property(GridFileSystem.support().defaultKey())
                    .map(Property::value);
        } catch (Failure unresolved) {
            notes.accept(unresolved.getMessage());
            return Optional.empty();
        }
    }
}
