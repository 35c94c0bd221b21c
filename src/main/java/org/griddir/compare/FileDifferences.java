package org.griddir.compare;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.griddir.hadoop.DefaultLogging;
import org.griddir.model.Bytes;
import org.griddir.render.Renderer;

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

    Optional<Difference> in(String name) {
        Optional<Member> old = Optional.ofNullable(before.members().get(name));
        Optional<Member> next = Optional.ofNullable(after.members().get(name));
        if (old.isPresent() && next.isPresent() && areEqual(old.get(), next.get())) {
            return Optional.empty();
        }
        Difference.Kind kind = Difference.Kind.of(old, next);
        return Optional.of(new Difference(
                kind, name, Optional.empty(), Optional.empty(), Optional.empty(), whyHarmless(name, kind)));
    }

    private static boolean areEqual(Member old, Member next) {
        if (old instanceof Member.File one && next instanceof Member.File other) {
            return one.content().equals(other.content()) && one.isExecutable() == other.isExecutable();
        }
        return old instanceof Member.Unopened one
                && next instanceof Member.Unopened other
                && Trees.areEqual(one.path(), other.path());
    }

    private Optional<String> whyHarmless(String name, Difference.Kind kind) {
        if (name.equals(ENV_SCRIPT)) {
            return because(ownersLines(before).equals(ownersLines(after)), "only griddir's own lines");
        }
        boolean unnamed = after.keysNaming(name).isEmpty();
        if (WORKER_LISTS.contains(name)) {
            return kind == Difference.Kind.CHANGED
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
