package org.griddir.client;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.griddir.model.Failure;
import org.griddir.settings.Option;

/** Chooses the grid on which a call that uses the files of several runs. */
final class Placement {
    private Placement() {}

    /** The first of the candidates that can reach all the grids. */
    static String choose(Client client, List<String> candidates, List<String> grids) {
        List<GridFileSystem> needed = grids.stream().map(client::fileSystem).toList();
        return candidates.stream()
                .filter(candidate -> {
                    GridFileSystem from = client.fileSystem(candidate);
                    return needed.stream()
                            .allMatch(other -> from.obstacleTo(other).isEmpty());
                })
                .findFirst()
                .orElseThrow(() -> Failure.wrong("no grid can reach all the others: "
                        + needed.stream()
                                .flatMap(from -> needed.stream().flatMap(other -> from.obstacleTo(other).stream()))
                                .collect(joining("; "))
                        + "."));
    }

    /** A path that names no grid is on the chosen one, which a user who did not choose it may not expect. */
    static void notePlainPaths(Client client, Target target, String chosen, List<String> paths) {
        boolean chosenByUser = target.grid()
                .or(() -> client.settings().get(Option.GRID))
                .filter(chosen::equalsIgnoreCase)
                .isPresent();
        paths.stream()
                .filter(path -> !chosenByUser && path.startsWith("/"))
                .findFirst()
                .ifPresent(
                        path -> client.note("note: " + path + " names no grid, and is taken to be on " + chosen + "."));
    }
}
