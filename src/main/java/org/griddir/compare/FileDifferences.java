package org.griddir.compare;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.model.Bytes;
import org.griddir.render.Renderer;
import org.griddir.service.hadoop.DefaultLogging;

/** Compares the members that are not Hadoop configurations, each as a whole. */
final class FileDifferences {
    private static final String ENV_SCRIPT = "hadoop-env.sh";
    private static final Set<String> WORKER_LISTS = Set.of("slaves", "workers");

    private final ConfView before;
    private final ConfView after;

    FileDifferences(ConfView before, ConfView after) {
        this.before = before;
        this.after = after;
    }

    Optional<ConfDifference> in(String name) {
        Optional<ConfEntry> old = Optional.ofNullable(before.members().get(name));
        Optional<ConfEntry> next = Optional.ofNullable(after.members().get(name));
        if (old.isPresent() && next.isPresent() && areEqual(old.get(), next.get())) {
            return Optional.empty();
        }
        ConfDifference.Kind kind = ConfDifference.Kind.of(old, next);
        return Optional.of(new ConfDifference(
                kind, name, Optional.empty(), Optional.empty(), Optional.empty(), whyHarmless(name, kind)));
    }

    private static boolean areEqual(ConfEntry old, ConfEntry next) {
        if (old instanceof ConfEntry.File one && next instanceof ConfEntry.File other) {
            return one.content().equals(other.content()) && one.isExecutable() == other.isExecutable();
        }
        return old instanceof ConfEntry.Unopened one
                && next instanceof ConfEntry.Unopened other
                && Trees.areEqual(one.path(), other.path());
    }

    private Optional<String> whyHarmless(String name, ConfDifference.Kind kind) {
        if (name.equals(ENV_SCRIPT)) {
            return because(ownersLines(before).equals(ownersLines(after)), "only griddir's own lines");
        }
        boolean unnamed = after.keysNaming(name).isEmpty();
        if (WORKER_LISTS.contains(name)) {
            return kind == ConfDifference.Kind.CHANGED
                    ? because(before.hostsIn(name).equals(after.hostsIn(name)), "the same hosts")
                    : because(unnamed, "only for Hadoop's start and stop scripts");
        }
        return switch (kind) {
            case ADDED -> after.file(name).flatMap(file -> whyIdle(file.content()));
            case CHANGED -> Optional.empty();
            case REMOVED -> whyNotMissed(name).filter(reason -> unnamed);
        };
    }

    private static Optional<String> whyIdle(Bytes added) {
        return because(added.size() == 0, "empty")
                .or(() -> because(added.equals(Bytes.of(DefaultLogging.TEXT)), "only sets up logging"));
    }

    private Optional<String> whyNotMissed(String name) {
        return because(ConfView.isBackup(name), "a backup")
                .or(() -> because(Trees.holdsOnly(before.dir().resolve(name), List.of()), "an empty folder"))
                .or(() -> because(before.isOnlyIncluded(name), "merged into the files that included it"));
    }

    private static List<String> ownersLines(ConfView view) {
        return view.file(ENV_SCRIPT).stream()
                .flatMap(file -> Renderer.withoutOwnLines(file.content()).text().lines())
                .filter(line -> !line.isBlank())
                .toList();
    }

    private static Optional<String> because(boolean holds, String reason) {
        return holds ? Optional.of(reason) : Optional.empty();
    }
}
