package org.griddir.client;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Failure;

/**
 * Chooses the grid on which a call with paths runs. That is also where its plain paths are, so a call that has one
 * runs on the grid that the user chose or is on, or not at all.
 *
 * @param grids those that the call's paths name
 */
record Placement(Client client, Target target, ToolArguments arguments, List<String> grids) {
    private static final String HOW_TO_NAME = "in each path, as in red:/data, or with -grid";

    /**
     * @param plainPath one of the call's plain paths, if it has any
     * @param candidates in order of preference, for a call that may run anywhere
     */
    Routes routes(Optional<String> plainPath, List<String> candidates) {
        boolean usesDefault = plainPath.isPresent() && !arguments.setsDefaultFileSystem();
        CurrentGrid current = new CurrentGrid(client);
        String home;
        if (target.grid().isPresent()) {
            home = target.grid().get();
        } else if (usesDefault) {
            home = current.forPlainPaths(plainPath.get(), grids, HOW_TO_NAME);
        } else if (grids.isEmpty()) {
            home = current.name(HOW_TO_NAME);
        } else {
            home = firstThatReachesAll(candidates);
        }
        if (usesDefault) {
            requireUsable(client.fileSystem(home), plainPath.get());
        }
        Routes routes = client.routes(client.config(home, target.jobMaster()), grids);
        if (target.grid().isEmpty()) {
            current.requireSameNameservices(arguments.words(), routes.config());
        }
        return routes;
    }

    private void requireUsable(GridFileSystem home, String plainPath) {
        home.requireRoot();
        for (String grid : grids) {
            Optional<String> obstacle = home.obstacleTo(client.fileSystem(grid));
            if (obstacle.isPresent()) {
                throw Failure.wrong(plainPath + " names no grid, so the call must run on " + home.grid() + ". But "
                        + obstacle.get() + ". Write each path as GRID:/path, and the call can run elsewhere.");
            }
        }
    }

    private String firstThatReachesAll(List<String> candidates) {
        List<GridFileSystem> needed = grids.stream().map(client::fileSystem).toList();
        for (String candidate : candidates) {
            GridFileSystem from = client.fileSystem(candidate);
            if (needed.stream().allMatch(other -> from.obstacleTo(other).isEmpty())) {
                return candidate;
            }
        }
        throw Failure.wrong("no grid can reach all the others: "
                + needed.stream()
                        .flatMap(from -> needed.stream().flatMap(other -> from.obstacleTo(other).stream()))
                        .collect(joining("; "))
                + ".");
    }
}
