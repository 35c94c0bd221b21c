package org.griddir.change;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.griddir.ldif.LdifFiles;
import org.griddir.model.Failure;

/**
 * What applying some grids would do.
 *
 * @param obstacles why it would take {@code --force} to write at all
 * @param changesAnything whether a revision would be written
 */
public record Preview(List<Plan> plans, List<String> obstacles, boolean changesAnything) {
    public static final Preview NOTHING = new Preview(List.of(), List.of(), false);

    public static Preview againstFiles(DeclaredGrids wanted, List<Path> oldFiles) {
        List<Plan> plans = Plan.between(LdifFiles.read(oldFiles).list(), wanted.grids(), ServiceRules.fromCatalog());
        return new Preview(plans, List.of(), plans.stream().anyMatch(Plan::hasChanges));
    }

    public static Preview of(List<Proposal> proposals) {
        List<Plan> plans = new ArrayList<>();
        List<String> obstacles = new ArrayList<>();
        for (Proposal proposal : proposals) {
            plans.add(proposal.plan());
            proposal.obstacle().ifPresent(obstacles::add);
        }
        return new Preview(plans, obstacles, proposals.stream().anyMatch(Proposal::isNeeded));
    }

    /** Planning takes as long as checking, so it can begin beside it. The result waits for it, and throws what it threw. */
    public static Supplier<Preview> inBackground(Supplier<Preview> planning) {
        CompletableFuture<Preview> result = CompletableFuture.supplyAsync(planning, work -> {
            Thread thread = new Thread(work, "plan");
            thread.setDaemon(true);
            thread.start();
        });
        return () -> {
            try {
                return result.join();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Failure failure) {
                    throw failure;
                }
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e;
            }
        };
    }

    /** With only the obstacles and refusals that the permissions leave standing. */
    public Preview after(Permissions permissions) {
        List<Plan> remaining = new ArrayList<>();
        for (Plan plan : plans) {
            remaining.add(plan.allowing(permissions::lifts));
        }
        return new Preview(remaining, permissions.force() ? List.of() : obstacles, changesAnything);
    }
}
